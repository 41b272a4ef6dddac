"""The check that a file's records and arrays are linked as TriCover links them, in every version of the format.

The writer walks from the root, and numbers each record or array when it has finished with it. The same walk must
therefore give the same numbers. That one rule catches a pointer that is out of range, dropped, swapped or in a loop.
"""

from typing import Any

from tricover.project.stored import Damaged, StoredProject, pointer_target

MAX_DEPTH = 100  # of records, lists and mappings inside each other; a project needs about 30


def check_pointers(stored: StoredProject) -> None:
    walk = _Walk(stored)
    walk.visit(stored.root, depth=0)
    if walk.objects_seen != len(stored.objects) or walk.arrays_seen != len(stored.arrays):
        raise Damaged("nothing points to some records or arrays")


class _Walk:
    def __init__(self, stored: StoredProject) -> None:
        self._stored = stored
        self.objects_seen = 0
        self.arrays_seen = 0

    def visit(self, value: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise Damaged("the records are nested too deeply, or in a loop")

        object_position = pointer_target(value, "object")
        array_position = pointer_target(value, "array")
        if object_position is not None:
            self._visit_object(object_position, depth)
        elif array_position is not None:
            self._visit_array(array_position)
        elif type(value) is dict:
            self._visit_members(value.values(), depth)
        elif type(value) is list:
            self._visit_members(value, depth)

    def _visit_members(self, members: Any, depth: int) -> None:
        for member in members:
            if type(member) in (dict, list):
                self.visit(member, depth + 1)

    def _visit_object(self, position: int, depth: int) -> None:
        if 0 <= position < self.objects_seen:
            return  # it is shared
        if not 0 <= position < len(self._stored.objects):
            raise Damaged("a pointer leads to no record")
        self._visit_members(self._stored.objects[position].values(), depth)
        if position != self.objects_seen:
            raise Damaged("the records are out of order")
        self.objects_seen += 1

    def _visit_array(self, position: int) -> None:
        if 0 <= position < self.arrays_seen:
            return
        if position != self.arrays_seen or position >= len(self._stored.arrays):
            raise Damaged("the arrays are out of order")
        self.arrays_seen += 1
