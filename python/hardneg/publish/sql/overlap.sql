-- One row per outside benchmark, with the train rows whose year is among its own.
with

-- TAT-QA's pages carry no date, so each of its rows stands for all of its years.
periods as (
    select
        coalesce(published.year, own.first_year) as first_year,
        coalesce(published.year, own.last_year) as last_year
    from published
    left join benchmark_periods as own on own.benchmark = getvariable('title')
    where dataset = getvariable('dataset') and config = getvariable('config') and split = 'train'
)

select
    benchmarks.*,
    min(periods.first_year) as own_first_year,
    max(periods.last_year) as own_last_year,
    count(*) as train_rows,
    count(*) filter (
        periods.first_year <= benchmarks.last_year and periods.last_year >= benchmarks.first_year
    ) as overlapping_rows
from periods
cross join benchmark_periods as benchmarks
group by all
