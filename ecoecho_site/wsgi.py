import gc
import os

from django.core.wsgi import get_wsgi_application

from language_models import encoder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ecoecho_site.settings")

application = get_wsgi_application()

# Loaded before the workers fork, so that they share one copy and no gardener waits for it.
# Freezing stops the garbage collector from touching, and so copying, those shared pages.
encoder.load_for_queries()
gc.freeze()
# A page makes tens of thousands of objects that die with it. By default they are searched for cycles every 700.
gc.set_threshold(50_000)
