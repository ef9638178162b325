"""The commands that check and time an installation."""

from __future__ import annotations

from ._arguments import exclude
from ._call import Call
from ._commands import command
from ._errors import Error
from ._jobs import strings
from ._options import Options, Unpack
from ._tables import Table, tabulate


def _all_passed(report: Table) -> Table:
    failed = [str(row) for row in report if row["status"] != "ok"]
    if failed:
        raise Error("\n  ".join([f"{len(failed)} of {len(report)} failed:", *failed]), "check")
    return report


@command
def verify(
    *names: str, full: bool = False, list: bool = False, **options: Unpack[Options]
) -> Table:
    """Recomputes published totals, and raises an Error if one differs.

    names: totals, or their first words. By default it takes all the quick ones.
    full: includes those that take minutes.
    list: gives the totals, and computes nothing.
    """
    exclude(list=list, names=names or None)
    exclude(list=list, full=full)
    with Call(options) as call:
        if list:
            return tabulate(call, "verify_list")
        return _all_passed(tabulate(call, "verify", *strings(names, "names"), full))


@command
def devices(*, test: bool = False, **options: Unpack[Options]) -> Table:
    """Lists the OpenCL devices.

    test: runs each kernel on known answers, and raises an Error if one is wrong.
    """
    with Call(options) as call:
        return _all_passed(tabulate(call, "device_test")) if test else tabulate(call, "device_list")


@command
def bench(*workloads: str, seconds: int = 60, **options: Unpack[Options]) -> Table:
    """Times checked work on the chosen device and on the CPU, for about so many seconds."""
    with Call(options) as call:
        return tabulate(call, "bench", *strings(workloads, "workloads"), seconds)
