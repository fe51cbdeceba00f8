-- One row per file of `tenk` or `tenq`, with its filer and a flag for each rule that can reject it.
with

documents as (select * from {{ ref('tenk_documents') }}),

downloads as (select * from {{ ref('tenk_downloads') }}),

identified as (
    select
        documents.input,
        documents.source_file,
        documents.checksum,
        documents.landed_path,
        documents.section_count,
        documents.failure,
        documents.failure_detail,
        -- The text, not the bytes: a browser or a downloader rewrites the markup that it saves.
        -- An amendment may change nothing but a figure of a table, which that text leaves out.
        {{ content_id([
            'text_checksum', 'cover.company', 'cover.year_end',
            "if(ends_with(cover.form, '/A'), cover.form, null)",
        ]) }} as filing_id,
        -- Downloaders name a filing's folder or file by its accession, and its filer's by CIK.
        nullif(regexp_extract(documents.source_file, '\d{10}-\d\d-\d{6}'), '') as path_adsh,
        try_cast(
            regexp_extract(documents.source_file, '(?:^|/)(\d{10})/10-[KQ]', 1) as bigint
        ) as path_cik,
        coalesce(header.adsh, downloads.adsh, path_adsh) as adsh,
        coalesce(inline_xbrl.cik, header.cik, downloads.cik, path_cik, cover.cik) as cik,
        coalesce(inline_xbrl.company, header.company, downloads.company, cover.company) as company,
        inline_xbrl.tickers,
        inline_xbrl.tickers[1] as ticker,
        coalesce(header.sic, downloads.sic) as sic,
        coalesce(
            inline_xbrl.fiscal_year,
            downloads.fiscal_year,
            cover.fiscal_year,
            -- A year of 52 or 53 weeks that ends in the first days of January is the one before.
            cast(year(try_strptime(header.year_end, '%Y%m%d') - interval 7 day) as integer)
        ) as fiscal_year,
        if(
            documents.input = 'tenk',
            'FY',
            coalesce(inline_xbrl.fiscal_period, downloads.fiscal_period, cover.fiscal_period)
        ) as fiscal_period,
        upper(coalesce(inline_xbrl.form, header.form, downloads.form, cover.form)) as form
    from documents
    left join downloads
        on
            documents.input = downloads.input
            and documents.source_file = parse_filename(downloads.path)
),

-- Filing software splits a very long document into "acme.htm" and "acme_d2.htm".
later_parts as (
    select
        later.input,
        later.source_file,
        documents.source_file as first_part
    from documents as later
    inner join documents
        on
            later.input = documents.input
            and regexp_replace(later.source_file, '_d\d+(\.[\w.]+)$', '\1') = documents.source_file
            and later.source_file != documents.source_file
),

flagged as (
    select
        *,
        failure is null and first_part is not null as is_later_part,
        failure is null and not is_later_part as is_read,
        is_read
        and coalesce(
            not regexp_matches(form, if(input = 'tenk', '^10\W?K', '^10\W?Q')), false
        ) as is_other_form,
        is_read and not is_other_form and section_count = 0 as has_no_items,
        is_read and not is_other_form and not has_no_items as is_parsed
    from identified
    left join later_parts using (input, source_file)
),

compared as (
    select
        *,
        -- Of two copies, a full submission says more about the filer than its document does.
        first_value(source_file) over (
            partition by input, filing_id, is_parsed
            order by adsh is null, cik is null, source_file
        ) as first_copy,
        -- A file that states no form passes under both inputs. It counts as a 10-K.
        min(input) over (partition by coalesce(checksum, source_file), is_parsed) as first_input,
        is_parsed and (source_file != first_copy or input != first_input) as is_duplicate,
        is_parsed and not is_duplicate as is_kept
    from flagged
)

select * from compared
