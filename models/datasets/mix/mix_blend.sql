-- One row per question offered to the mix, and whether its kind has room for it.
select
    offers.* exclude (is_sound),
    offers.is_sound and row_number() over (
        partition by kind, offers.is_sound order by {{ draw(['offers.row_id']) }}, offers.row_id
    ) > shares.rows as is_over_share,
    offers.is_sound and not is_over_share as is_kept
from {{ ref('mix_offers') }} as offers
inner join {{ ref('mix_shares') }} as shares using (kind)
