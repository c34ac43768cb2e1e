from common.page_threads import PageThreads
from ecoecho_site import wsgi
from hosting.connections import Connections

# Each web process starts them for itself, after it is forked.
threads = PageThreads()
application = Connections(wsgi.application, threads)
