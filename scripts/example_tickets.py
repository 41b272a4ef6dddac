"""Made-up support tickets, put together from stock phrases."""

import numpy as np
import pandas as pd
from numpy.random import Generator

QUEUE_SHARES = {"technical": 0.45, "billing": 0.35, "cancellation": 0.2}
SECOND_TOPIC_SHARE = 0.3  # of the tickets, which also mention another queue's matter
VAGUE_SHARE = 0.08
TYPO_SHARE = 0.03  # of the words

THINGS = ["app", "router", "website", "dashboard", "connection", "printer", "sync", "camera"]
MONTHS = ["January", "March", "April", "June", "September", "November"]
REQUESTS = {
    "technical": [
        "the {thing} keeps crashing",
        "I cannot log in to the {thing}",
        "my {thing} shows an error since the update",
        "the {thing} is very slow today",
        "my password does not work on the {thing}",
        "the {thing} freezes when I open it",
        "I restarted the {thing} and it is still down",
        "nothing loads on the {thing}",
    ],
    "billing": [
        "I was charged twice in {month}",
        "the invoice for {month} is wrong",
        "please refund the {amount} euros",
        "my card was declined",
        "why is my bill {amount} euros higher",
        "I need a receipt for {month}",
        "the discount is missing from my payment",
        "can I pay by bank transfer",
    ],
    "cancellation": [
        "I want to cancel my plan",
        "please close my account in {month}",
        "I am switching to another provider",
        "how do I end my contract",
        "do not renew my subscription",
        "I am moving abroad and must leave",
        "I no longer need the service",
        "what notice must I give to quit",
    ],
}
VAGUE_REQUESTS = ["I have a question about my account", "something is not right", "please call me back"]
GREETINGS = ["", "", "Hello, ", "Hi, ", "Good morning, ", "Dear team, "]
CLOSINGS = ["", "", " Thanks.", " Please help.", " This is urgent!", " Kind regards.", " I wrote last week too."]


def support_tickets(random: Generator, rows: int = 900) -> pd.DataFrame:
    queues = random.choice(list(QUEUE_SHARES), rows, p=list(QUEUE_SHARES.values()))
    return pd.DataFrame(
        {
            "Ticket": [f"T-{number:04}" for number in range(1, rows + 1)],
            "Channel": random.choice(["email", "chat", "form"], rows),
            "Message": [_message(random, queue) for queue in queues],
            "Queue": queues,
        }
    )


def _message(random: Generator, queue: str) -> str:
    is_vague = random.random() < VAGUE_SHARE
    requests = [random.choice(VAGUE_REQUESTS if is_vague else REQUESTS[queue])]
    if random.random() < SECOND_TOPIC_SHARE:
        requests.append(random.choice(REQUESTS[random.choice(list(REQUESTS))]))
    blanks = {"thing": random.choice(THINGS), "month": random.choice(MONTHS), "amount": random.integers(5, 90)}
    body = " and ".join(dict.fromkeys(requests)).format(**blanks)
    body = " ".join(_mistyped(random, word) for word in body.split())
    text = f"{random.choice(GREETINGS)}{body}.{random.choice(CLOSINGS)}"
    return text[0].upper() + text[1:]


def _mistyped(random: Generator, word: str) -> str:
    """Return the word, now and then without one of its letters."""
    if len(word) < 5 or random.random() >= TYPO_SHARE:
        return word
    position = int(np.round(random.uniform(1, len(word) - 2)))
    return word[:position] + word[position + 1 :]
