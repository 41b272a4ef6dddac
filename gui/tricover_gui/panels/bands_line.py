"""The field in which the user types where the groups of a column of numbers begin."""

from tricover.errors import InputError
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.lines import TextField
from tricover_gui.widgets.messages import show_error
from tricover_gui.widgets.number_grid import typed_number


def bands_help() -> str:
    return tr("Type the numbers at which a new group begins, with semicolons between them: 25; 40; 65.")


class BandsLine(TextField):
    def __init__(self, document: Document) -> None:
        super().__init__(tr("Bands"), placeholder=tr("Automatic"))
        self._document = document
        self._column_name = ""
        self.entered.connect(self._set_bands)

    def show_column(self, name: str) -> None:
        self._column_name = name
        starts = self._document.settings.bands.get(name, ())
        self.show_value("; ".join(f"{start:.15g}" for start in starts))

    def _set_bands(self, text: str) -> None:
        starts = [typed_number(item.strip()) for item in text.replace("；", ";").split(";") if item.strip()]
        bands = dict(self._document.settings.bands)
        bands.pop(self._column_name, None)
        if starts:
            bands[self._column_name] = tuple(starts)
        try:
            self._document.edit(tr("Bands"), bands=bands)
        except InputError:  # the settings refuse NaN, which stands for a text that is no number
            self.drop_typing()
            show_error(self, bands_help())
