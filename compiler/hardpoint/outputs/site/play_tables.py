"""Tables as the browser rolls them."""

from collections.abc import Iterable
from typing import Any

from hardpoint.model import Entry, Roll, Row, Table, Then
from hardpoint.present.presenter import Presenter
from hardpoint.present.urls import entry_url
from hardpoint.present.values import Writer


def rolled_tables(presenter: Presenter, entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return [
        _table(entry, entry.table, Writer(presenter.edition, entry.mentions, presenter.say(entry.pack.language), None))
        for entry in entries
        if entry.table
    ]


def _table(entry: Entry, table: Table, writer: Writer) -> dict[str, Any]:
    return {
        "ref": entry.ref,
        "name": entry.name,
        "url": entry_url(entry),
        "aliases": entry.aliases,
        "dice": table.dice and table.dice.text,
        "across": table.across and table.across.text,
        "separately": table.separately,
        "bands": table.bands,
        "columns": table.columns,
        "columnStarts": [_starts(rolls) for rolls in table.column_rolls],
        "rows": [_row(row, writer) for row in table.rows],
    }


def _row(row: Row, writer: Writer) -> dict[str, Any]:
    return {
        "starts": _starts(row.rolls),
        "name": row.name,
        "html": writer.text(row.text if row.text or row.name or row.cells else row.note, inline=True),
        "cells": [{"html": writer.text(cell.text, inline=True), "then": _then(cell.then)} for cell in row.cells],
        "then": _then(row.then),
    }


def _starts(rolls: Iterable[Roll]) -> list[tuple[str | None, int | None]]:
    """Ranges leave no gap and never overlap, so where each starts is enough to find a total's row."""
    return [(roll.band, roll.range.low) for roll in rolls]


def _then(steps: Iterable[Then]) -> list[dict[str, Any]]:
    return [
        {"table": step.table, "kind": step.kind and step.kind.id, "times": step.times.text, "unique": step.unique}
        for step in steps
    ]
