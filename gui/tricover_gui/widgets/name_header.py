"""The column header of a matrix, which keeps the names of classes legible however narrow the columns are."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyleOptionHeader

PADDING = 3  # pixels on each side of a name
MAX_WRAPPED_LINES = 4
MAX_ROTATED_LINES = 12  # the length of a rotated name, in heights of a line of text
WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class NameHeader(QHeaderView):
    """Names wrap between words. If that is not enough they read upwards, and only the very longest are elided."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.is_rotated = False
        self._height = 0

    def fit_names(self, column_width: int) -> None:
        """Choose the direction of the names, and the height that they need, for columns of this many pixels."""
        metrics = self.fontMetrics()
        names = [self._name(section) for section in range(self.count()) if not self.isSectionHidden(section)]
        text_width = column_width - 2 * PADDING
        rotated_lines = [line for name in names for line in self._rotated_lines(name, column_width)]
        longest_name = max(map(metrics.horizontalAdvance, rotated_lines), default=0)
        rotated_length = min(longest_name, MAX_ROTATED_LINES * metrics.height())

        # A rotated name is a line of text wide, so a shorter one gains nothing by it.
        gains_by_rotation = rotated_length > max(text_width, metrics.height())
        self.is_rotated = gains_by_rotation and not all(self._can_wrap(name, text_width) for name in names)
        if self.is_rotated:
            text_height = rotated_length
        else:
            heights = [self._wrapped_size(self._fitted_name(name, text_width), text_width).height() for name in names]
            text_height = max(heights, default=0)
        self._height = text_height + 2 * PADDING
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def shown_name(self, section: int) -> str:
        """Return the text that is painted for a column."""
        name = self._name(section)
        if self.is_rotated:
            lines = self._rotated_lines(name, self.sectionSize(section))
            return "\n".join(self._elided(line, self._height - PADDING) for line in lines)
        return self._fitted_name(name, self.sectionSize(section) - 2 * PADDING)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        background = QStyleOptionHeader()
        self.initStyleOption(background)
        background.rect = rect
        painter.save()
        self.style().drawControl(QStyle.ControlElement.CE_HeaderSection, background, painter, self)
        painter.setFont(self.font())
        painter.setPen(self.palette().buttonText().color())
        if self.is_rotated:
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            rotated_box = QRect(PADDING, 0, rect.height(), rect.width())
            painter.drawText(rotated_box, Qt.AlignmentFlag.AlignVCenter, self.shown_name(section))
        else:
            painter.drawText(rect.adjusted(PADDING, 0, -PADDING, 0), WRAPPED, self.shown_name(section))
        painter.restore()

    def _name(self, section: int) -> str:
        return str(self.model().headerData(section, Qt.Orientation.Horizontal))

    def _rotated_lines(self, name: str, column_width: int) -> list[str]:
        """Return the name's own lines if the column is wide enough for them, and else all of it as one line."""
        lines = name.splitlines()
        if len(lines) * self.fontMetrics().lineSpacing() <= column_width:
            return lines
        return [" ".join(lines)]

    def _wrapped_size(self, name: str, width: int) -> QSize:
        return self.fontMetrics().boundingRect(QRect(0, 0, width, 0), WRAPPED, name).size()

    def _can_wrap(self, name: str, width: int) -> bool:
        size = self._wrapped_size(name, width)
        return size.width() <= width and size.height() <= MAX_WRAPPED_LINES * self.fontMetrics().lineSpacing()

    def _fitted_name(self, name: str, width: int) -> str:
        if self._can_wrap(name, width):
            return name
        lines = name.splitlines()[:MAX_WRAPPED_LINES]
        return "\n".join(self._elided(line, width + 2 * PADDING) for line in lines)

    def _elided(self, text: str, width: int) -> str:
        """Cut out the middle, since the names of classes often share their beginning."""
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, width)
