-- The tables that release 0.1.0 made on PostgreSQL, from pg_dump. Never edit this file.

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.entries (
    table_id character varying(32) NOT NULL,
    number integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);

CREATE TABLE public.feedback (
    table_id character varying(32) NOT NULL,
    seat integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);

CREATE TABLE public.leases (
    table_id character varying(32) NOT NULL,
    node character varying(32) NOT NULL,
    until double precision NOT NULL
);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (table_id, number);

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (table_id, seat);

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (table_id);
