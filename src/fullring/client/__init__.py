"""A Python client for a running room: log in, sit down and play."""

from fullring.cash.settings import CashSettings
from fullring.client.client import Client
from fullring.client.game import TableClosed
from fullring.client.table import RemoteTable
from fullring.client.tournament import RemoteTournament
from fullring.game import Refusal
from fullring.proof import BadProof
from fullring.speed.settings import PoolSettings
from fullring.table.clock import Timing
from fullring.tournament.settings import TournamentSettings

__all__ = [
    "BadProof",
    "CashSettings",
    "Client",
    "PoolSettings",
    "Refusal",
    "RemoteTable",
    "RemoteTournament",
    "TableClosed",
    "Timing",
    "TournamentSettings",
]
