import uuid
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.preferences import look_at
from gardens.models import Garden
from gardens.views.gardens import form_page
from recommendations.carrying_over import garden_values
from recommendations.models import Search


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new_garden(request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
    search = get_object_or_404(Search.objects.for_user(request.user), pk=pk)
    look_at(request, search.country)
    return form_page(request, Garden(owner=cast(User, request.user)), garden_values(search), search=search)
