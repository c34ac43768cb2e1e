from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from gardens import alerts, today
from gardens.models import Garden

# A page whose forecasts are on their way looks again after one second, then two, then three.
LOOKS = {"0": 1, "1": 2, "2": 3}


@never_cache
@require_safe
def in_all_gardens(request: HttpRequest) -> HttpResponse:
    """The browser does the waiting for weather, so that no thread has to."""
    context = today.for_user(request.user)
    briefs = today.in_brief(list(Garden.objects.for_user(request.user)[len(context["rows"]) :]))
    next_look = LOOKS.get(request.GET.get("look", "0"))
    context |= {
        "briefs": briefs,
        "urgent": [row for row in briefs if row.spells or row.corrected],
        "unwatched": [row.garden for row in briefs if row.site.degraded],
        "has_weather": context["has_weather"] or not all(row.site.degraded for row in briefs),
        "next_look": next_look if next_look and today.ask_for_weather([*context["rows"], *briefs]) else None,
    }
    return render(request, "gardens/_today.html" if HtmxDetails(request) else "gardens/today.html", context)


# The signed token is the credential, and mail programs post here with no cookie.
@login_not_required
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def stop(request: HttpRequest, token: str) -> HttpResponse:
    if not (user := alerts.user_of(token)):
        raise Http404
    # Only on a post, since mail scanners open every link.
    if request.method == "POST":
        user.wants_alerts = False
        user.save(update_fields=["wants_alerts"])
    return render(request, "gardens/stop.html", {"is_stopped": not user.wants_alerts})
