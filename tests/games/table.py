from games.contract.table import Table as Table
