select '' as stage, '' as grain, '' as reason, '' as row_id, '' as subject, '' as detail
where false
