"""The expansions, each a module and a file of tiles. docs/programming/engine.md says how to add one."""

from engines.vale.expansion import Expansion
from engines.vale.expansions.inns import Inns
from engines.vale.expansions.river import River
from engines.vale.expansions.traders import Traders

EXPANSIONS: dict[str, Expansion] = {expansion.name: expansion for expansion in (River(), Inns(), Traders())}
"""By name. Records list them in this order and the shuffle depends on it, so a new one goes last."""
