"""Plays a seat: monopoly -b classic --program mine='python3 bot.py' -p Ann,bot:mine"""

import json
import sys

RESERVE = 4  # Keep enough to pay the highest rent against us this many times over.


def choose(line):
    prompt, actions, spaces = line["prompt"], line["actions"], line["spaces"]
    me = line["players"][line["you"] - 1]
    rents = [space["rent"] for space in spaces if space["owner"] not in (-1, 0, line["you"])]
    spare = me["cash"] - RESERVE * max(rents, default=0)

    if prompt["kind"] == "buy":
        return "buy" if "buy" in actions else "pass"
    if prompt["kind"] == "auction":
        limit = min(spare, spaces[prompt["space"]]["price"])
        bid = prompt["bid"] + max(1, limit // 10)
        return f"bid {bid}" if bid <= limit else "pass"
    if prompt["kind"] == "end":
        for action in actions:
            verb, _, number = action.partition(" ")
            if verb == "build" and spaces[int(number)]["housePrice"] <= spare:
                return action
    return actions[0]  # The usual choice.


for text in sys.stdin:
    state = json.loads(text)
    if state["prompt"]["kind"] != "over":  # The last line of a game takes no answer.
        print(choose(state), flush=True)
