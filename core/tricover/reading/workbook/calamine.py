"""The library calamine, which gives the values of .xlsx and .ods workbooks."""

import io

from tricover.reading.waiting import run_cancellable
from tricover.reading.workbook.sheet import Sheet, SheetSurvey


class CalamineReader:
    """A workbook opened by calamine."""

    def __init__(self, content: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        self._workbook = run_cancellable(lambda: CalamineWorkbook.from_filelike(io.BytesIO(content)))
        self.sheet_names = []
        self.visible_names = set()
        for metadata in self._workbook.sheets_metadata:
            self.sheet_names.append(metadata.name)
            if metadata.typ == SheetTypeEnum.WorkSheet and metadata.visible == SheetVisibleEnum.Visible:
                self.visible_names.add(metadata.name)

    def load(self, sheet_name: str, survey: SheetSurvey) -> Sheet:
        """Load a sheet whose survey has shown that it is within the limits."""
        sheet = run_cancellable(lambda: self._workbook.get_sheet_by_name(sheet_name, load_merged_cells=False))
        if sheet.start is None or sheet.height == 0:
            return Sheet(sheet_name, rows=[], n_rows=0, n_columns=0, first_column=0, survey=survey)
        _, first_column = sheet.start
        rows = sheet.iter_rows(preserve_errors=True)
        return Sheet(sheet_name, rows, sheet.height, sheet.width, first_column, survey)
