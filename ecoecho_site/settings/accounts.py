"""Signing in, and mail."""

from hosting.config import load_config

config = load_config()

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "finder"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
# Sign-up can hide who has an account only if it lets nobody in before they have read their mail.
ACCOUNT_EMAIL_VERIFICATION = config.email_verification or ("mandatory" if config.smtp_host else "optional")
EVERYONE_CONFIRMS = config.email_verification == "mandatory"
# Only in the browser that signed up.
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.emails.ResetTokens"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[EcoEcho] "
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "reauthenticate": "accounts.forms.ReauthenticateForm",
    "signup": "accounts.forms.SignupForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "set_password": "accounts.forms.SetPasswordForm",
    "reset_password_from_key": "ecoecho_site.password_reset.ResetPasswordKeyForm",
}

if config.smtp_host:
    EMAIL_BACKEND = "hosting.mail.MailServer"
elif config.is_https:
    EMAIL_BACKEND = "hosting.mail.NoMailServer"
else:
    EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_HOST = config.smtp_host
EMAIL_PORT = config.smtp_port
EMAIL_HOST_USER = config.smtp_user
EMAIL_HOST_PASSWORD = config.smtp_password
EMAIL_USE_TLS = config.smtp_security == "starttls"
EMAIL_USE_SSL = config.smtp_security == "ssl"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = config.from_email
SITE_URL = config.site_url or f"http://localhost:{config.port}"
