from typing import Any

from allauth.account import admin as allauth_admin
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import emails
from accounts.models import User

# Importing allauth's admin has registered these pages, which could give an account a second address.
admin.site.unregister(allauth_admin.EmailAddress)


@admin.register(User)
class UserAdmin(DjangoUserAdmin):
    ordering = ("email",)
    list_display = ("email", "confirmed", "is_staff", "is_active", "date_joined")
    search_fields = ("email",)
    readonly_fields = ("confirmed", "last_login", "date_joined")
    actions = ("confirm",)
    fieldsets = (
        (None, {"fields": ("email", "confirmed", "password", "last_login", "date_joined")}),
        (_("Permissions"), {"fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")}),
    )
    add_fieldsets = ((None, {"fields": ("email", "usable_password", "password1", "password2")}),)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        users: QuerySet[User] = super().get_queryset(request)
        return users.annotate(confirmed=Exists(User.objects.confirmed().filter(pk=OuterRef("pk"))))

    @admin.display(boolean=True, description=_("Address confirmed"), ordering="confirmed")
    def confirmed(self, user: Any) -> bool:
        return bool(user.confirmed)

    @admin.action(description=_("Vouch for the addresses of selected users"), permissions=["change"])
    def confirm(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            emails.confirm(user)
            self.log_change(request, user, "Confirmed the address.")
        self.message_user(request, _("Those addresses count as confirmed."))

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        emails.record(obj)

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """Both the page and the list's action ask this, and delete nothing while anything is protected."""
        deleted, counts, permissions, protected = super().get_deleted_objects(objs, request)
        superusers = set(User.objects.superusers())
        if superusers and superusers <= set(objs):
            protected = [*protected, str(_("The last superuser. First make someone else a superuser."))]
        return deleted, counts, permissions, protected
