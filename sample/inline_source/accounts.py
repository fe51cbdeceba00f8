"""A roaster's accounts in thousands, kept by quarter so that every statement adds up."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

FIRST_QUARTER = 2021 * 4
IMPAIRED_QUARTER = 2023 * 4 + 2


@dataclass(frozen=True)
class Books:
    """A quarter's number is four times its fiscal year, plus 0 to 3."""

    cik: int
    sales: int
    year_end: int

    def last_day(self, quarter: int) -> date:
        year, month = divmod(quarter * 3 + self.year_end - 9, 12)
        return date(year, month + 1, 1) - timedelta(days=1)

    def flows(self, first: int, last: int) -> dict[str, float]:
        total: Counter[str] = Counter()
        for quarter in range(first, last + 1):
            total.update(self._quarter(quarter))
        shares = self.sales // 3 + self.cik % 997
        return {**total, "shares": shares, "eps": total["net"] / shares}

    def balances(self, quarter: int) -> dict[str, float]:
        since, held = SimpleNamespace(**self.flows(FIRST_QUARTER, quarter)), SimpleNamespace()
        held.cash = self.sales * 4 // 9 + since.cash_change
        held.receivables = self.sales * 3 // 7 + since.more_receivables
        held.inventory = self.sales * 5 // 8 + since.more_inventory
        held.current = held.cash + held.receivables + held.inventory
        held.plant = self.sales * 13 // 7 + since.capex - since.depreciation - since.impairment
        held.assets = held.current + held.plant
        held.payables = self.sales * 4 // 11 + since.more_payables
        held.debt = self.sales * 9 // 7 - since.repaid
        held.liabilities = held.payables + held.debt
        held.equity = held.assets - held.liabilities
        held.green = round(held.inventory * Random(f"{self.cik} {quarter}").uniform(0.55, 0.7))
        held.roasted = held.inventory - held.green
        held.commitments = held.green * 17 // 10
        return vars(held)

    def _quarter(self, quarter: int) -> dict[str, int]:
        """`first` and `second` are the two segments."""
        random, flow = Random(f"{self.cik} {quarter}"), SimpleNamespace()
        size = self.sales * 1.022 ** (quarter - FIRST_QUARTER)

        def share(usual: float) -> int:
            return round(size * usual * random.uniform(0.96, 1.04))

        flow.first, flow.second = share(0.52 + self.cik % 5 / 20), share(0.31)
        flow.revenue = flow.first + flow.second
        flow.cost = round(flow.revenue * random.uniform(0.61, 0.64))
        flow.gross = flow.revenue - flow.cost
        flow.selling, flow.advertising = share(0.19), share(0.021)
        flow.impairment = share(0.04) if quarter == IMPAIRED_QUARTER else 0
        flow.operating = flow.gross - flow.selling - flow.impairment
        flow.first_profit = round(flow.operating * random.uniform(0.6, 0.75))
        flow.second_profit = flow.operating - flow.first_profit
        flow.interest, flow.other = share(0.014), -share(0.003)
        flow.pretax = flow.operating - flow.interest + flow.other
        flow.federal = round(flow.pretax * 0.2)
        flow.state = round(flow.pretax * random.uniform(0.02, 0.06))
        flow.tax = flow.federal + flow.state
        flow.net = flow.pretax - flow.tax
        flow.depreciation, flow.more_payables = share(0.035), share(0.007)
        flow.more_receivables, flow.more_inventory = share(0.009), share(0.016)
        tied_up = flow.more_receivables + flow.more_inventory - flow.more_payables
        flow.cash_flow = flow.net + flow.depreciation + flow.impairment - tied_up
        flow.capex, flow.repaid, flow.dividends = share(0.06), share(0.02), share(0.025)
        flow.financing = -flow.repaid - flow.dividends
        flow.cash_change = flow.cash_flow - flow.capex + flow.financing
        return vars(flow)
