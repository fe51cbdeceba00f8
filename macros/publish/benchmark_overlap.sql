{#
    One row per outside benchmark, with the train rows whose period meets its own.
    `periods` has a `first_year` and a `last_year` for each train row.
#}
{% macro benchmark_overlap(periods) %}
    select
        benchmarks.benchmark,
        benchmarks.first_year,
        benchmarks.last_year,
        min(periods.first_year) as own_first_year,
        max(periods.last_year) as own_last_year,
        count(*) as train_rows,
        count(*) filter (
            where periods.first_year <= benchmarks.last_year
            and periods.last_year >= benchmarks.first_year
        ) as overlapping_rows
    from {{ periods }} as periods
    cross join {{ ref('benchmark_periods') }} as benchmarks
    group by all
{% endmacro %}
