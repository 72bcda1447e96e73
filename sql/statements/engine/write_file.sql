-- Keeps a copy of a file.
insert into work.build_files values (?, ?, ?)
