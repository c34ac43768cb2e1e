from django.apps import AppConfig
from django.db.models.signals import post_migrate

# What the Curators group may do here: the knowledge and its evidence, and nothing about any conversation.
# A relationship is retired rather than deleted, or the next release would bring it back.
_KEPT = ("document", "finding", "metric", "relationship")
_DELETABLE = ("limit", "link", "passage", "upload")
PERMISSIONS = (
    *(f"{action}_{model}" for action in ("add", "change", "view") for model in (*_KEPT, *_DELETABLE)),
    *(f"delete_{model}" for model in _DELETABLE),
)


class AdvisorConfig(AppConfig):
    name = "advisor"
    verbose_name = "Land advisor"

    def ready(self) -> None:
        from advisor import conversations  # noqa: F401  (It follows gardens as they are edited.)
        from species.curators import give_curators

        post_migrate.connect(lambda **_: give_curators(self, PERMISSIONS), sender=self, weak=False)
