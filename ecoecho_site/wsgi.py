import gc
import os
import sys
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from language_models import encoder
from recommendations.domain.understanding import dictionary

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ecoecho_site.settings")

application = get_wsgi_application()

# Every view, with its libraries, is imported before the workers fork, so that they share one copy.
import_module(settings.ROOT_URLCONF)
encoder.prepare_to_fork()
dictionary.english()
# Freezing stops the garbage collector from touching, and so copying, the pages that the workers share.
gc.freeze()
# A page makes tens of thousands of objects that die with it. By default they are searched for cycles every 700.
gc.set_threshold(50_000)
# Beside a thread that is busy with an export, a page waits this long after each query or read. By default it is 5 ms.
sys.setswitchinterval(0.001)
