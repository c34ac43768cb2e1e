from accounts.page_threads import PageThreads
from ecoecho_site import wsgi
from ecoecho_site.web.connections import Connections

# Each web process starts them for itself, after it is forked.
threads = PageThreads()
application = Connections(wsgi.application, threads)
