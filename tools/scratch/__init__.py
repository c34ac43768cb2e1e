"""A throwaway EcoEcho, for commands that load or break one. It never sees the host's data or outside services.

class Command(ScratchCommand):
    def handle_in_scratch(self, **options):
        with Server() as server:
            gardener = Gardener(server.url, User.objects.create_user("gardener@example.org"))
            gardener.post("/", {"place": "Jodhpur", "query": "a shade tree"})
"""
