import uuid
from http import HTTPStatus
from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import limits, refusals
from accounts.models import User
from accounts.preferences import units_of
from gardens.forms import GardenForm
from gardens.models import Garden
from recommendations.carrying_over import garden_values
from recommendations.models import Search


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new_garden(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    search = get_object_or_404(Search.objects.for_user(request.user), pk=pk)
    data = request.POST if request.method == "POST" else None
    form = GardenForm(data, Garden(owner=cast(User, request.user)), units_of(request), garden_values(search))
    back = request.GET.get("next", "")
    back = back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else ""
    if form.is_valid() and refusals.allows(request, limits.GARDEN_SAVE, form):
        garden = form.save()
        messages.success(request, f"“{garden.name}” is saved.")
        return redirect(back or garden)
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "gardens/edit.html", {"form": form, "search": search, "back": back}, status=status)
