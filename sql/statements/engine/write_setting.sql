-- Remembers a setting.
insert or replace into work.build_settings values (?, ?)
