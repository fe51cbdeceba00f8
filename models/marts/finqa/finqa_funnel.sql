select 0 as position, '' as stage, '' as grain, 0 as entered, 0 as dropped, 0 as kept
where false
