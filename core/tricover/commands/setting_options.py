"""The options that stand for settings. Each follows from the setting's declaration."""

import argparse
from typing import Any

from tricover.settings.declaration import Option
from tricover.settings.study import Settings
from tricover.settings.value_type import ValueType


def add_setting_options(parser: argparse.ArgumentParser) -> None:
    for key, setting in Settings.declared().items():
        if setting.option is None:
            continue
        flag = setting.option.flag or "--" + key.replace("_", "-")
        help_text = _help_text(setting.help(), setting.option, Settings.default_of(key))
        keywords = _parsing_keywords(setting.option, Settings.value_type_of(key))
        parser.add_argument(flag, dest=key, help=help_text, **keywords)


def given_settings(options: argparse.Namespace) -> dict[str, Any]:
    """Return, by key, the value of each setting whose option was given."""
    values = {}
    for key in Settings.keys_where(lambda setting: setting.option is not None):
        value = getattr(options, key)
        if isinstance(value, list) and Settings.value_type_of(key).base is dict:
            value = dict(value)  # each use of the option gave one pair
        if value is not None:
            values[key] = value
    return values


def _help_text(sentence: str, option: Option, default: object) -> str:
    if option.repeatable:
        sentence += " May be repeated."
    if isinstance(default, str | int | float) and default != "":
        sentence += f" Default: {default}."
    return sentence.replace("%", "%%")  # argparse takes the text as a template


def _parsing_keywords(option: Option, value_type: ValueType) -> dict[str, Any]:
    if value_type.base is bool:
        return {"action": argparse.BooleanOptionalAction}
    keywords: dict[str, Any] = {"metavar": option.metavar}
    if option.repeatable:
        keywords["action"] = "append"
    if option.parse is not None:
        keywords["type"] = option.parse
    elif value_type.base is None:
        keywords["choices"] = value_type.choices
    elif value_type.base in (int, float) and not value_type.choices:
        keywords["type"] = value_type.base
    # Anything else stays text, which the settings convert or refuse.
    return keywords
