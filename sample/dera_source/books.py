"""A fictional company's books, kept by quarter so that every statement adds up and agrees."""

from collections import Counter
from random import Random

FIRST_QUARTER = 2020 * 4  # a quarter is its year times four, plus 0 to 3
LAST_QUARTER = 2024 * 4 + 2


class Books:
    """Amounts are in thousands."""

    def __init__(self, sales: int, has_program: bool) -> None:
        self._random = Random(sales)  # so a parent and its operating partnership share their books
        self._has_program = has_program
        self._shares = self._about(min(sales, 900_000) / 5)
        self._dilution = 1 + self._random.choice([0, 0.012, 0.02])
        self._flows: dict[int, Counter[str]] = {}
        opening = {"cash": 0.7, "receivables": 0.6, "inventory": 0.5, "plant": 1.6, "goodwill": 0.9}
        opening |= {"other_assets": 0.2, "payables": 0.35, "debt": 1.3, "other_liabilities": 0.25}
        held = Counter({name: self._about(sales * share) for name, share in opening.items()})
        held["capital"] = self._about(sales * 0.8)
        self._balances = {FIRST_QUARTER - 1: held}
        for quarter in range(FIRST_QUARTER, LAST_QUARTER + 1):
            self._flows[quarter] = self._trade(sales * 1.015 ** (quarter - LAST_QUARTER))
            self._balances[quarter] = held = _post(held, self._flows[quarter])

    def figures(self, quarter: int, length: int) -> dict[str, float]:
        """The balances at the end of a quarter, or the flows of `length` quarters up to it."""
        if length == 0:
            return self._position(quarter)
        flows: Counter[str] = Counter()
        for each in range(quarter - length + 1, quarter + 1):
            flows.update(self._flows[each])
        basic = self._shares_at(quarter - length / 2)
        diluted = round(basic * self._dilution)
        return {
            **flows,
            "basic_shares": basic,
            "diluted_shares": diluted,
            "basic_eps": round(flows["net_income"] / basic, 2),
            "diluted_eps": round(flows["net_income"] / diluted, 2),
        }

    def _position(self, quarter: int) -> dict[str, float]:
        held = self._balances[quarter].copy()
        held["current_assets"] = held["cash"] + held["receivables"] + held["inventory"]
        held["assets"] = sum(
            held[n] for n in ("current_assets", "plant", "goodwill", "other_assets")
        )
        held["liabilities"] = held["payables"] + held["debt"] + held["other_liabilities"]
        held["equity"] = held["assets"] - held["liabilities"]
        held["retained"] = held["equity"] - held["capital"]
        held["allowance"] = held["receivables"] // 40
        return {**held, "shares": self._shares_at(quarter), "par_value": 0.01}

    def _shares_at(self, quarter: float) -> int:
        return round(self._shares * (1 + 0.002 * (quarter - FIRST_QUARTER)))

    def _about(self, amount: float, spread: float = 0.1) -> int:
        return round(amount * self._random.uniform(1 - spread, 1 + spread))

    def _trade(self, sales: float) -> Counter[str]:
        revenue = self._about(sales, 0.06)
        shares = {"selling": 0.17, "overhead_depreciation": 0.012, "interest": 0.014}
        shares |= {"depreciation": 0.035, "stock_pay": 0.008, "capex": 0.05, "repayments": 0.02}
        shares |= {"dividends": 0.04, "other_investing": 0.003, "program": 0.01 * self._has_program}
        flow = Counter({name: self._about(revenue * share) for name, share in shares.items()})
        for name in ("receivables_change", "inventory_change", "payables_change"):
            flow[name] = self._about(revenue * 0.006, 4)
        flow["revenue"], flow["cost"] = revenue, self._about(revenue * 0.64, 0.04)
        flow["gross_profit"] = revenue - flow["cost"]
        expenses = flow["selling"] + flow["overhead_depreciation"] + flow["program"]
        flow["operating_income"] = flow["gross_profit"] - expenses
        flow["pretax_income"] = flow["operating_income"] - flow["interest"]
        flow["tax"] = self._about(flow["pretax_income"] * 0.23)
        flow["net_income"] = flow["pretax_income"] - flow["tax"]
        flow["operating_cash"] = (
            sum(flow[n] for n in ("net_income", "depreciation", "stock_pay", "payables_change"))
            - flow["receivables_change"]
            - flow["inventory_change"]
        )
        flow["investing_cash"] = -flow["capex"] - flow["other_investing"]
        flow["financing_cash"] = -flow["repayments"] - flow["dividends"]
        flow["cash_change"] = sum(
            flow[f"{n}_cash"] for n in ("operating", "investing", "financing")
        )
        return flow


def _post(opening: Counter[str], flow: Counter[str]) -> Counter[str]:
    held = opening.copy()
    held.update({name: flow[f"{name}_change"] for name in ("cash", "receivables", "inventory")})
    held.update(
        payables=flow["payables_change"],
        plant=flow["capex"] - flow["depreciation"],
        other_assets=flow["other_investing"],
        debt=-flow["repayments"],
        capital=flow["stock_pay"],
    )
    return held
