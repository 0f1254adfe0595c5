"""Reports, and the words that are refused."""

from __future__ import annotations

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from players.accounts import moderation
from players.admin.base import ModelAdmin, ReadOnlyAdmin
from players.models import RefusedWord, Report


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = fields = ("created_at", "reporter", "reported", "reason", "match_id", "cited", "handled")
    list_select_related = ["reporter", "reported"]
    list_filter = ["handled"]
    actions = ["mark_handled"]

    @admin.action(description="Mark as handled", permissions=["act"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.message_user(request, f"Marked as handled: {reports.update(handled=True)}.")


class _RefusedWordForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_word(self) -> str:
        words = moderation.words_of(self.cleaned_data["word"])
        if not words:
            raise forms.ValidationError("A word needs a letter or a digit.")
        return " ".join(words).lower()


@admin.register(RefusedWord)
class RefusedWordAdmin(ModelAdmin):
    form = _RefusedWordForm
    list_display = fields = ("word", "inside_words")
    ordering = search_fields = ["word"]
