-- One row per file of `tenk` that could not be downloaded or gives no sections, with the reason.
select * from {{ ref('document_drops') }}
where stage in ('download', 'parse')
