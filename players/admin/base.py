"""What the admin's pages have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class ReadOnlyAdmin(ModelAdmin):
    """Rows change only through the services, which hold their rules. An action needs the `change` permission."""

    ordering = ["-pk"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and `?password__startswith=` spells one out a letter at a time."""
        return lookup.removesuffix("__exact") in self.list_filter or lookup in self._own_filters()

    def _own_filters(self) -> list[str]:
        return [getattr(each, "parameter_name", "") for each in self.list_filter]


class Stuck(admin.SimpleListFilter):
    """Rows whose work was given up, and is due at no time."""

    title = parameter_name = "state"
    label = "given up"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("stuck", self.label)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return self.stuck(queryset) if self.value() else queryset

    def stuck(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        return rows.filter(due_at=None)
