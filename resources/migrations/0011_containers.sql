-- Projects and runs gain container settings and browser limits in their JSON, which older rows read as the defaults.
-- No table changes. But 0.2 refuses fields that it does not know, and a new number is what tells it to stop.
SELECT 1;
