"""The one place that answers 404 for somebody else's bed."""

import uuid

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.preferences import look_at
from planner.models import Bed, Plan, Proposal


def bed(request: HttpRequest, pk: uuid.UUID) -> Bed:
    found = get_object_or_404(Bed.objects.for_user(request.user).select_related("garden"), pk=pk)
    look_at(request, found.garden.where.country)
    return found


def plan(request: HttpRequest, pk: uuid.UUID) -> Plan:
    plans = Plan.objects.select_related("bed__garden").prefetch_related("bed__plans")
    found = get_object_or_404(plans, bed__in=Bed.objects.for_user(request.user), pk=pk)
    look_at(request, found.bed.garden.where.country)
    return found


def proposal(request: HttpRequest, pk: uuid.UUID) -> Proposal:
    return get_object_or_404(Proposal, plan__bed__in=Bed.objects.for_user(request.user), pk=pk)
