"""Changes a setting in the middle of a campaign."""

from journal.ledger.base_system import BaseSystem, run_hook, state_of
from journal.ledger.declarations import Setting, declarations, verb
from journal.ledger.part import Part
from journal.ledger.working import Phrase
from journal.text import keyword, suggest
from journal.yaml.values import Scalar, Value


class RuleChanges(Part):
    @verb("{rule: rounding, to: up}")
    def rule(self, name: str, to: Value) -> None:
        """Changes a setting from here on, leaving history alone."""
        system = self.system
        settings = declarations(type(system)).settings
        if keyword(name) not in settings:
            system.reject(f"this system has no setting “{name}”", suggest(name, settings))
        setting = settings[keyword(name)]
        key = setting.field.key
        change_setting(system, setting, setting.field.reader.read(to, self._replay_state.roster))
        if isinstance(to, Scalar):
            system.describe(Phrase("From here on, {setting} is {value}", setting=key, value=to.text))
        else:
            system.describe(Phrase("From here on, {setting} changes", setting=key))
        run_hook(system, "on_rule", key)
        for member in system.members:
            system.review_level(member)


def change_setting(system: BaseSystem, setting: Setting, value: object) -> None:
    """Stores a setting's value on the system, or on the part that declares it."""
    holder = state_of(system).parts[setting.part] if setting.part else system
    setattr(holder, setting.field.parameter, value)
