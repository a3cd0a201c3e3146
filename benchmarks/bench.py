"""Measures the module in Envoy and prints Markdown tables. A wrong answer ends the run with an error."""

import argparse
from contextlib import ExitStack

from harness import Provider

from . import growth, proxies, report, shapes, speed
from .workloads import Model, Rig

SECTIONS = {
    "requests": speed.requests,
    "first-text": speed.first_text,
    "throughput": speed.throughput,
    "other-traffic": speed.other_traffic,
    "start": speed.start_up,
    "size": growth.size,
    "values": growth.values,
    "shapes": shapes.shapes,
    "limits": growth.limits,
}


def main() -> None:
    listing = "\n".join(f"  {name:14} {section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"sections:\n{listing}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all")
    parser.add_argument("--seconds", type=float, default=0.8, help="length of one gateway's turn (default: 0.8)")
    parser.add_argument("--peer", action="store_true", help="add LiteLLM with Presidio to the first three sections")
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"no section {unknown[0]}; there are {', '.join(SECTIONS)}")
    if not 0 < args.seconds <= 60:
        parser.error("--seconds must be above 0 and at most 60")

    print(report.machine(), flush=True)
    model = Model()
    with Provider(model) as provider, ExitStack() as stack:
        peers = [stack.enter_context(proxies.litellm(provider.port))] if args.peer else []
        for name in args.sections or SECTIONS:
            SECTIONS[name](Rig(model, provider, args.seconds, peers))


if __name__ == "__main__":
    main()
