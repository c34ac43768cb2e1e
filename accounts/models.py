from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=(username or "").lower())

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, **{**fields, "is_staff": True, "is_superuser": True})

    def confirmed(self) -> models.QuerySet["User"]:
        """Those who have shown that they read their address."""
        return self.filter(emailaddress__email=models.F("email"), emailaddress__verified=True)

    def superusers(self) -> models.QuerySet["User"]:
        """Those who can run the site."""
        return self.filter(is_superuser=True, is_staff=True, is_active=True).order_by("pk")


class User(AbstractBaseUser, PermissionsMixin):
    """A gardener, known by e-mail address alone."""

    class Units(models.TextChoices):
        METRIC = "metric", _("Metric: metres, millimetres and °C")
        US = "us", _("US: feet, inches and °F")

        @classmethod
        def of(cls, country: str | None) -> str:
            return cls.US.value if country == "US" else cls.METRIC.value

    email = models.EmailField(_("e-mail address"), unique=True)
    is_active = models.BooleanField(default=True, help_text=_("Clear this to stop the person from signing in."))
    is_staff = models.BooleanField(_("may use the admin"), default=False)
    date_joined = models.DateTimeField(default=timezone.now)
    # They signed up where that takes a confirmed address, and have never been let in.
    must_confirm = models.BooleanField(default=False, editable=False)

    units = models.CharField(choices=Units, default=Units.METRIC)
    # Metric is also what is stored until the gardener chooses.
    has_chosen_metric = models.BooleanField(default=False)
    wants_alerts = models.BooleanField(_("e-mail me when there is something to do in a garden"), default=False)
    shares_survival = models.BooleanField(
        _("count my plantings in the survival totals that curators see"), default=False
    )

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    def save(self, *args: Any, **kwargs: Any) -> None:
        # allauth looks addresses up in lower case.
        self.email = self.email.lower()
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        self.email = self.email.lower()

    @property
    def chosen_units(self) -> str:
        """Empty until they choose."""
        return self.units if self.units != self.Units.METRIC or self.has_chosen_metric else ""

    def units_at(self, country: str | None) -> str:
        return self.chosen_units or self.Units.of(country)

    @property
    def is_confirmed(self) -> bool:
        return User.objects.confirmed().filter(pk=self.pk).exists()


class ModelUsage(models.Model):
    """A gardener's calls to the chat model on the last UTC day that they made one."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    day = models.DateField()
    calls = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.calls} on {self.day}"


class TokenQuerySet(models.QuerySet["Token"]):
    def for_user(self, user: User) -> "TokenQuerySet":
        return self.filter(user=user)


class Token(models.Model):
    """A gardener's key to the API. The secret itself is never stored, and revoking a token deletes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True, editable=False, help_text="The secret's SHA-256.")
    ending = models.CharField(max_length=4, editable=False, help_text="The secret's last characters, to know it by.")
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, editable=False)

    objects = TokenQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at", "-pk"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="token_names_differ")]

    def __str__(self) -> str:
        # Not the name: the admin prints this when it lists what goes with a deleted account.
        return str(self.pk)
