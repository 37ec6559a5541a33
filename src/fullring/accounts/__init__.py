"""People: logins, roles, invitations and the cashier. Functions work inside their caller's transaction."""

from fullring.accounts.links import setup_token
from fullring.accounts.member import Member, find_member
from fullring.accounts.tokens import new_id
from fullring.protocol.api_people import Permission

__all__ = ["Member", "Permission", "find_member", "new_id", "setup_token"]
