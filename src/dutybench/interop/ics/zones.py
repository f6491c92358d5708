"""Time zones by their IANA or Windows name."""

from difflib import get_close_matches
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from dutybench.core.errors import InputError


def zone_named(name: str, where: str) -> ZoneInfo:
    known = {zone: zone for zone in available_timezones()} | WINDOWS_TO_OLSON
    spelled = {zone.casefold(): zone for zone in known}
    typed = name.strip().casefold()
    if typed in spelled:
        return ZoneInfo(known[spelled[typed]])
    close = [zone for zone in sorted(spelled) if zone.endswith(f"/{typed.replace(' ', '_')}")]
    close = close or get_close_matches(typed[:60], spelled, n=1, cutoff=0.8)
    advice = f"Did you mean {spelled[close[0]]}?" if close else "Give a name such as Europe/Berlin."
    raise InputError(f"{where}: {name[:60]!r} is not a time zone. {advice}")
