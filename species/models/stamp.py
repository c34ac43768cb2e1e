from django.db import models


class CatalogueStamp(models.Model):
    """Together these rows name the catalogue's present state, so that a process knows when its copy is out of date.

    A trigger replaces them at every statement that writes species, however it is sent. Writers that overlap each
    leave a row, where one shared row would make them wait for each other.
    """

    id = models.UUIDField(primary_key=True)

    def __str__(self) -> str:
        return str(self.pk)
