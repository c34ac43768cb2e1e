"""Django's settings. Hosts change them through the variables in .env.example, never here."""

from ecoecho_site.settings.accounts import *
from ecoecho_site.settings.core import *
from ecoecho_site.settings.limits import *
from ecoecho_site.settings.logs import *
from ecoecho_site.settings.outside import *
from ecoecho_site.settings.security import *
from ecoecho_site.settings.services import *
