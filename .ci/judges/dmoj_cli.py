"""dmoj-cli, printing what it would send to the site for each case. The real one drops the hint."""

import json

from dmoj import cli


def print_packet(_manager, _position, result):
    packet = {
        "verdict": result.readable_codes()[0],
        "output": result.output,
        "hint": result.extended_feedback,
    }
    print(f"packet {json.dumps(packet)}", flush=True)


cli.LocalPacketManager.test_case_status_packet = print_packet
if __name__ == "__main__":
    cli.main()
