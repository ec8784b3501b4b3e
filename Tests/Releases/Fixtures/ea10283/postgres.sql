--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: utf8; Type: DOMAIN; Schema: public; Owner: -
--

CREATE DOMAIN public.utf8 AS text COLLATE pg_catalog."C";


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: actor_aliases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actor_aliases (
    actor_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: actor_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actor_search (
    rowid bigint NOT NULL,
    document public.utf8 NOT NULL,
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array((document)::text, ' '::text))) STORED
);
ALTER TABLE ONLY public.actor_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: actors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actors (
    id bigint NOT NULL,
    name public.utf8 NOT NULL,
    name_key public.utf8 NOT NULL,
    name_full public.utf8,
    birth_year bigint,
    film_count bigint NOT NULL,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL,
    imdb_id text COLLATE pg_catalog."C",
    tmdb_id bigint,
    aliases text COLLATE pg_catalog."C",
    biography text COLLATE pg_catalog."C",
    biography_full text COLLATE pg_catalog."C",
    photo_url text COLLATE pg_catalog."C",
    photo_url_key text COLLATE pg_catalog."C",
    photo_url_full text COLLATE pg_catalog."C",
    is_actor bigint DEFAULT 0 NOT NULL,
    crew_film_count bigint DEFAULT 0 NOT NULL
);


--
-- Name: artwork; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.artwork (
    id bigint NOT NULL,
    poster_url public.utf8,
    poster_url_key public.utf8,
    poster_url_full public.utf8,
    backdrop_url public.utf8,
    backdrop_url_key public.utf8,
    backdrop_url_full public.utf8
);


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    seq bigint NOT NULL,
    made_at bigint NOT NULL,
    resource public.utf8,
    record_id bigint,
    action public.utf8 NOT NULL,
    old_values public.utf8,
    new_values public.utf8,
    changeset bigint,
    version bigint,
    merged_into bigint,
    last_id bigint
);


--
-- Name: changesets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changesets (
    id bigint NOT NULL,
    made_at bigint NOT NULL,
    author public.utf8,
    request public.utf8 NOT NULL,
    role public.utf8 NOT NULL,
    summary public.utf8 NOT NULL,
    resources public.utf8 NOT NULL,
    is_import bigint NOT NULL,
    first_seq bigint NOT NULL,
    end_seq bigint NOT NULL,
    undoes bigint,
    undone_by bigint,
    renaming public.utf8
);


--
-- Name: character_aliases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.character_aliases (
    character_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: character_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.character_search (
    rowid bigint NOT NULL,
    document public.utf8 NOT NULL,
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array((document)::text, ' '::text))) STORED
);
ALTER TABLE ONLY public.character_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: characters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.characters (
    id bigint NOT NULL,
    name public.utf8 NOT NULL,
    name_key public.utf8 NOT NULL,
    name_full public.utf8,
    voice_actor public.utf8,
    voice_actor_key public.utf8,
    voice_actor_full public.utf8,
    description public.utf8,
    description_full public.utf8,
    film_count bigint NOT NULL,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL,
    aliases text COLLATE pg_catalog."C"
);


--
-- Name: collection_films; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.collection_films (
    collection_id bigint NOT NULL,
    film_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL
);


--
-- Name: collection_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.collection_search (
    rowid bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '::text))) STORED
);
ALTER TABLE ONLY public.collection_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: collections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.collections (
    id bigint DEFAULT 0 NOT NULL,
    name text COLLATE pg_catalog."C",
    name_key text COLLATE pg_catalog."C",
    name_full text COLLATE pg_catalog."C",
    description text COLLATE pg_catalog."C",
    description_full text COLLATE pg_catalog."C",
    film_count bigint DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    created_at bigint DEFAULT 0 NOT NULL,
    updated_at bigint DEFAULT 0 NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL
);


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    name public.utf8 NOT NULL,
    value bigint NOT NULL
);


--
-- Name: distinct_pairs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.distinct_pairs (
    resource public.utf8 NOT NULL,
    older_id bigint NOT NULL,
    newer_id bigint NOT NULL
);


--
-- Name: film_alternative_titles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_alternative_titles (
    film_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: film_cast; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_cast (
    film_id bigint NOT NULL,
    billing bigint NOT NULL,
    actor_id bigint NOT NULL,
    role public.utf8,
    role_key public.utf8,
    role_full public.utf8
);


--
-- Name: film_characters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_characters (
    film_id bigint NOT NULL,
    billing bigint NOT NULL,
    character_id bigint NOT NULL
);


--
-- Name: film_co_studios; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_co_studios (
    film_id bigint NOT NULL,
    studio_id bigint NOT NULL
);


--
-- Name: film_countries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_countries (
    film_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: film_crew; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_crew (
    film_id bigint NOT NULL,
    person_id bigint NOT NULL,
    billing bigint DEFAULT 0 NOT NULL,
    jobs text COLLATE pg_catalog."C"
);


--
-- Name: film_crew_jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_crew_jobs (
    film_id bigint DEFAULT 0 NOT NULL,
    person_id bigint DEFAULT 0 NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: film_genres; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_genres (
    film_id bigint NOT NULL,
    "position" bigint NOT NULL,
    value public.utf8 NOT NULL,
    value_key public.utf8 NOT NULL,
    value_full public.utf8
);


--
-- Name: film_keywords; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_keywords (
    film_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: film_languages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_languages (
    film_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: film_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_search (
    rowid bigint NOT NULL,
    document public.utf8 NOT NULL,
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array((document)::text, ' '::text))) STORED
);
ALTER TABLE ONLY public.film_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: films; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.films (
    id bigint NOT NULL,
    title public.utf8 NOT NULL,
    title_key public.utf8 NOT NULL,
    title_full public.utf8,
    original_title public.utf8,
    original_title_key public.utf8,
    original_title_full public.utf8,
    release_year bigint,
    release_date public.utf8,
    imdb_id public.utf8,
    runtime_minutes bigint,
    rating double precision,
    content_rating public.utf8,
    content_rating_key public.utf8,
    content_rating_full public.utf8,
    status public.utf8,
    director public.utf8,
    director_key public.utf8,
    director_full public.utf8,
    overview public.utf8,
    overview_full public.utf8,
    genres public.utf8,
    studio_id bigint,
    character_count bigint NOT NULL,
    cast_count bigint NOT NULL,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL,
    title_type text COLLATE pg_catalog."C",
    tagline text COLLATE pg_catalog."C",
    tagline_key text COLLATE pg_catalog."C",
    tagline_full text COLLATE pg_catalog."C",
    alternative_titles text COLLATE pg_catalog."C",
    countries text COLLATE pg_catalog."C",
    languages text COLLATE pg_catalog."C",
    keywords text COLLATE pg_catalog."C",
    budget bigint,
    gross bigint,
    vote_count bigint,
    tmdb_id bigint,
    crew_count bigint DEFAULT 0 NOT NULL,
    collection_count bigint DEFAULT 0 NOT NULL,
    co_studio_count bigint DEFAULT 0 NOT NULL,
    sort_title_key text COLLATE pg_catalog."C",
    own_4 text COLLATE pg_catalog."C",
    own_4_key text COLLATE pg_catalog."C",
    own_4_full text COLLATE pg_catalog."C",
    own_15_inverse_count bigint DEFAULT 0 NOT NULL,
    own_20_inverse_count bigint DEFAULT 0 NOT NULL
);


--
-- Name: import_changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.import_changes (
    seq bigint NOT NULL,
    made_at bigint NOT NULL,
    resource public.utf8,
    record_id bigint,
    action public.utf8 NOT NULL,
    old_values public.utf8,
    new_values public.utf8,
    changeset bigint,
    version bigint,
    merged_into bigint,
    last_id bigint
);


--
-- Name: merged_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.merged_records (
    resource public.utf8 NOT NULL,
    id bigint NOT NULL,
    survivor_id bigint NOT NULL,
    label_key public.utf8,
    identity public.utf8 NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    version bigint NOT NULL,
    name text NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Name: own_1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_1 (
    id bigint DEFAULT 0 NOT NULL,
    own_5 text COLLATE pg_catalog."C",
    own_5_key text COLLATE pg_catalog."C",
    own_5_full text COLLATE pg_catalog."C",
    own_7 double precision,
    own_8 bigint,
    own_9 bigint,
    own_10 text COLLATE pg_catalog."C",
    own_11 bigint,
    own_12 text COLLATE pg_catalog."C",
    own_12_key text COLLATE pg_catalog."C",
    own_12_full text COLLATE pg_catalog."C",
    own_13 text COLLATE pg_catalog."C",
    own_14 text COLLATE pg_catalog."C",
    own_14_full text COLLATE pg_catalog."C",
    version bigint DEFAULT 0 NOT NULL,
    created_at bigint DEFAULT 0 NOT NULL,
    updated_at bigint DEFAULT 0 NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL,
    own_15 bigint,
    own_22 text COLLATE pg_catalog."C",
    own_22_key text COLLATE pg_catalog."C",
    own_22_full text COLLATE pg_catalog."C"
);


--
-- Name: own_1_own_13; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_1_own_13 (
    own_1_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: own_1_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_1_search (
    rowid bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '::text))) STORED
);
ALTER TABLE ONLY public.own_1_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: own_2; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_2 (
    id bigint DEFAULT 0 NOT NULL,
    own_16 text COLLATE pg_catalog."C",
    own_16_key text COLLATE pg_catalog."C",
    own_16_full text COLLATE pg_catalog."C",
    own_17_inverse_count bigint DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    created_at bigint DEFAULT 0 NOT NULL,
    updated_at bigint DEFAULT 0 NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL,
    own_17 bigint,
    own_18 bigint
);


--
-- Name: own_20; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_20 (
    owner_id bigint NOT NULL,
    member_id bigint NOT NULL,
    link_position bigint DEFAULT 0 NOT NULL,
    own_21 text COLLATE pg_catalog."C",
    own_21_key text COLLATE pg_catalog."C",
    own_21_full text COLLATE pg_catalog."C"
);


--
-- Name: own_2_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_2_search (
    rowid bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '::text))) STORED
);
ALTER TABLE ONLY public.own_2_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: own_3; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_3 (
    id bigint DEFAULT 0 NOT NULL,
    own_19 text COLLATE pg_catalog."C",
    own_19_key text COLLATE pg_catalog."C",
    own_19_full text COLLATE pg_catalog."C",
    own_20_forward_count bigint DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    created_at bigint DEFAULT 0 NOT NULL,
    updated_at bigint DEFAULT 0 NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL
);


--
-- Name: own_3_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_3_search (
    rowid bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '::text))) STORED
);
ALTER TABLE ONLY public.own_3_search ALTER COLUMN tokens SET STATISTICS 1000;


--
-- Name: relationship_rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.relationship_rules (
    name public.utf8 NOT NULL,
    delete_rule public.utf8 NOT NULL,
    minimum bigint NOT NULL,
    maximum bigint
);


--
-- Name: schema_document; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_document (
    revision bigint NOT NULL,
    document public.utf8 NOT NULL
);


--
-- Name: search_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_words (
    id bigint NOT NULL,
    resource public.utf8 NOT NULL,
    word public.utf8 NOT NULL
);


--
-- Name: stored_answers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_answers (
    name public.utf8 NOT NULL,
    created_at bigint NOT NULL,
    fingerprint public.utf8 NOT NULL,
    head public.utf8 NOT NULL,
    body public.utf8 NOT NULL
);


--
-- Name: studio_aliases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.studio_aliases (
    studio_id bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    value_key text NOT NULL COLLATE pg_catalog."C",
    value_full text COLLATE pg_catalog."C"
);


--
-- Name: studio_search; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.studio_search (
    rowid bigint NOT NULL,
    document public.utf8 NOT NULL,
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array((document)::text, ' '::text))) STORED
);


--
-- Name: studios; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.studios (
    id bigint NOT NULL,
    name public.utf8 NOT NULL,
    name_key public.utf8 NOT NULL,
    name_full public.utf8,
    country public.utf8,
    country_key public.utf8,
    country_full public.utf8,
    founded_year bigint,
    film_count bigint NOT NULL,
    version bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    link_version bigint DEFAULT 0 NOT NULL,
    aliases text COLLATE pg_catalog."C",
    co_production_count bigint DEFAULT 0 NOT NULL
);


--
-- Data for Name: actor_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actor_aliases (actor_id, "position", value, value_key, value_full) FROM stdin;
2	0	Tom Berg	tom berg	\N
\.


--
-- Data for Name: actor_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actor_search (rowid, document) FROM stdin;
1	§2yu1mq9ucqpzx ¦ines ¦varga ¶inesvarga
4	§ltzbcubu28y7 ¦佐 ¦藤 ¦· ¦凪 ¶佐藤凪
5	§1poo66xs6fs45 ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦актёр ¶оченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинн
6	§2soojgydsv07g ¦wren ¦adeyemi ¶wrenadeyemi
7	§3qomjl0p1rbvz ¦pia ¦lund ¶pialund
2	§2vzfmvi4zbqha ¦tomas ¦oberg §11h253ey5nb1n ¦tom ¦berg ¶tomasoberg ¶tomberg
\.


--
-- Data for Name: actors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actors (id, name, name_key, name_full, birth_year, film_count, version, created_at, updated_at, link_version, imdb_id, tmdb_id, aliases, biography, biography_full, photo_url, photo_url_key, photo_url_full, is_actor, crew_film_count) FROM stdin;
1	Inès Varga	ines varga	\N	1961	2	1	1798597295	1798597295	2	\N	\N	\N	\N	\N	\N	\N	\N	1	0
5	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя актёр	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя актёр	\N	1	1	1798597295	1798597295	1	\N	\N	\N	\N	\N	\N	\N	\N	1	0
6	Wren Adeyemi	wren adeyemi	\N	\N	1	1	1798597296	1798597296	0	\N	\N	\N	\N	\N	\N	\N	\N	1	0
7	Pia Lund	pia lund	\N	\N	0	1	1798597296	1798597296	0	\N	\N	\N	\N	\N	\N	\N	\N	1	0
2	Tomas Øberg	tomas oberg	\N	\N	2	2	1798597295	1798597301	6	nm9900002	\N	["Tom Berg"]	Born at sea.	born at sea.	\N	\N	\N	1	1
4	佐藤 凪	佐藤 凪	\N	1988	2	1	1798597295	1798597295	4	\N	\N	\N	\N	\N	\N	\N	\N	1	0
\.


--
-- Data for Name: artwork; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.artwork (id, poster_url, poster_url_key, poster_url_full, backdrop_url, backdrop_url_key, backdrop_url_full) FROM stdin;
1	https://example.com/été.jpg	https://example.com/ete.jpg	\N	http://example.com/wide.jpg	http://example.com/wide.jpg	\N
4	https://example.com/kiri.jpg	https://example.com/kiri.jpg	\N	\N	\N	\N
6	\N	\N	\N	https://example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.jpg	https://example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa	https://example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.jpg
2	https://example.com/2.jpg	https://example.com/2.jpg	\N	\N	\N	\N
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (seq, made_at, resource, record_id, action, old_values, new_values, changeset, version, merged_into, last_id) FROM stdin;
8	4954357295	films	1	linked	\N	{"relationship":"characters","id":1,"link":{"billing":1}}	5	1	\N	\N
37	4954357296	\N	\N	imported	\N	\N	14	\N	\N	\N
67	4954357300	evenings	1	linked	\N	{"relationship":"films","id":4,"link":{"position":1,"snack":"Mochi"}}	37	1	\N	\N
1	4954357295	studios	1	created	\N	{"id":1,"name":"Lanterne Dorée","country":"France","foundedYear":1921,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[],"coProductionCount":0}	1	1	\N	\N
2	4954357295	studios	2	created	\N	{"id":2,"name":"Ōkami 動画","country":"日本","foundedYear":1974,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[],"coProductionCount":0}	2	1	\N	\N
3	4954357295	studios	3	created	\N	{"id":3,"name":"Gone Tomorrow","country":null,"foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[],"coProductionCount":0}	3	1	\N	\N
4	4954357295	studios	4	created	\N	{"id":4,"name":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя один","country":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[],"coProductionCount":0}	4	1	\N	\N
5	4954357295	films	1	created	\N	{"id":1,"title":"L’Été des cerfs-volants","originalTitle":"Straße der Drachen","releaseYear":1994,"releaseDate":"1995-02-28","imdbId":"tt9900001","runtimeMinutes":97,"rating":7.25,"contentRating":"PG","status":"released","director":"Maëlle Quéré","overview":"A clockmaker flies kites 🪁.\\nNobody asks why.","genres":["Drama","Comédie"],"studioId":1,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":{"posterUrl":"https://example.com/été.jpg","backdropUrl":"http://example.com/wide.jpg"}}	5	1	\N	\N
6	4954357295	characters	1	created	\N	{"id":1,"name":"Odile","voiceActor":"Inès Varga","description":"She keeps the kites.","filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[]}	5	1	\N	\N
7	4954357295	characters	2	created	\N	{"id":2,"name":"Bruno","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[]}	5	1	\N	\N
9	4954357295	films	1	linked	\N	{"relationship":"characters","id":2,"link":{"billing":2}}	5	1	\N	\N
10	4954357295	actors	1	created	\N	{"id":1,"name":"Inès Varga","birthYear":1961,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	5	1	\N	\N
11	4954357295	actors	2	created	\N	{"id":2,"name":"Tomas Øberg","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	5	1	\N	\N
12	4954357295	films	1	linked	\N	{"relationship":"cast","id":1,"link":{"billing":5,"role":"Odile"}}	5	1	\N	\N
13	4954357295	films	1	linked	\N	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	5	1	\N	\N
14	4954357295	films	2	created	\N	{"id":2,"title":"The Clockmaker Returns","originalTitle":null,"releaseYear":2003,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":10,"contentRating":null,"status":"inProduction","director":"Maëlle Quéré","overview":null,"genres":["Drama"],"studioId":1,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	6	1	\N	\N
15	4954357295	films	2	linked	\N	{"relationship":"characters","id":1,"link":{"billing":1}}	6	1	\N	\N
16	4954357295	films	2	linked	\N	{"relationship":"cast","id":1,"link":{"billing":1,"role":"Odile / Narrator"}}	6	1	\N	\N
17	4954357295	films	3	created	\N	{"id":3,"title":"Lost Reel","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	7	1	\N	\N
18	4954357295	characters	3	created	\N	{"id":3,"name":"Ghost","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[]}	7	1	\N	\N
19	4954357295	films	3	linked	\N	{"relationship":"characters","id":3,"link":{"billing":1}}	7	1	\N	\N
91	4954357302	evenings	1	linked	\N	{"relationship":"films","id":5,"link":{"position":3,"snack":null}}	48	2	\N	\N
20	4954357295	actors	3	created	\N	{"id":3,"name":"Nobody","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	7	1	\N	\N
21	4954357295	films	3	linked	\N	{"relationship":"cast","id":3,"link":{"billing":1,"role":null}}	7	1	\N	\N
60	4954357300	copies	2	created	\N	{"id":2,"barcode":"5024","medium":"Blu-Ray","price":null,"discs":1,"lent":null,"boughtOn":null,"checkedAt":null,"shop":null,"marks":[],"remark":null,"filmId":2,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	33	1	\N	\N
22	4954357295	films	4	created	\N	{"id":4,"title":"霧の灯台","originalTitle":null,"releaseYear":2003,"releaseDate":"2003-07-19","imdbId":null,"runtimeMinutes":null,"rating":0,"contentRating":null,"status":"announced","director":null,"overview":null,"genres":["アニメ","Drama"],"studioId":2,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":{"posterUrl":"https://example.com/kiri.jpg","backdropUrl":null}}	8	1	\N	\N
23	4954357295	characters	4	created	\N	{"id":4,"name":"ミナ","voiceActor":"佐藤 凪","description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[]}	8	1	\N	\N
24	4954357295	films	4	linked	\N	{"relationship":"characters","id":4,"link":{"billing":1}}	8	1	\N	\N
25	4954357295	actors	4	created	\N	{"id":4,"name":"佐藤 凪","birthYear":1988,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	8	1	\N	\N
26	4954357295	films	4	linked	\N	{"relationship":"cast","id":4,"link":{"billing":1,"role":null}}	8	1	\N	\N
27	4954357295	films	4	linked	\N	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	8	1	\N	\N
28	4954357295	films	5	created	\N	{"id":5,"title":"Clockmaker","originalTitle":"Café","releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":"cancelled","director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	9	1	\N	\N
29	4954357295	films	6	created	\N	{"id":6,"title":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя два","originalTitle":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","status":null,"director":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","overview":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя конец","genres":["Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя жанр"],"studioId":4,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":{"posterUrl":null,"backdropUrl":"https://example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.jpg"}}	10	1	\N	\N
30	4954357295	characters	5	created	\N	{"id":5,"name":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя роль","voiceActor":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","description":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[]}	10	1	\N	\N
31	4954357295	films	6	linked	\N	{"relationship":"characters","id":5,"link":{"billing":1}}	10	1	\N	\N
32	4954357295	actors	5	created	\N	{"id":5,"name":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя актёр","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	10	1	\N	\N
33	4954357295	films	6	linked	\N	{"relationship":"cast","id":5,"link":{"billing":1,"role":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя"}}	10	1	\N	\N
56	4954357298	characters	6	deleted	{"id":6,"name":"Last","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","aliases":[],"films":[]}	\N	27	\N	\N	\N
34	4954357295	films	7	created	\N	{"id":7,"title":"=Sum, \\"quoted\\" 100%","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":0,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":3,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	11	1	\N	\N
35	4954357295	films	8	created	\N	{"id":8,"title":"Paper Moons","originalTitle":null,"releaseYear":1961,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":6.1,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	12	1	\N	\N
36	4954357295	films	9	created	\N	{"id":9,"title":"Paper Moons","originalTitle":null,"releaseYear":1988,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":6.1,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	13	1	\N	\N
38	4954357296	films	2	updated	{"runtimeMinutes":null,"artwork":null}	{"runtimeMinutes":121,"artwork":{"posterUrl":"https://example.com/2.jpg","backdropUrl":null}}	15	2	\N	\N
39	4954357296	films	1	linked	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	{"relationship":"cast","id":2,"link":{"billing":2,"role":"Bruno"}}	16	2	\N	\N
40	4954357296	films	2	linked	\N	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	17	3	\N	\N
41	4954357296	films	2	unlinked	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	\N	18	4	\N	\N
42	4954357296	films	3	deleted	{"id":3,"title":"Lost Reel","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":1,"castCount":1,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"characters":[{"id":3,"link":{"billing":1}}],"cast":[{"id":3,"link":{"billing":1,"role":null}}],"artwork":null,"crew":[],"collections":[],"coStudios":[]}	\N	19	\N	\N	\N
43	4954357296	characters	3	deleted	{"id":3,"name":"Ghost","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[],"films":[]}	\N	19	\N	\N	\N
44	4954357296	actors	3	deleted	{"id":3,"name":"Nobody","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0,"films":[],"crewFilms":[]}	\N	20	\N	\N	\N
45	4954357296	films	7	updated	{"studioId":3}	{"studioId":null}	21	2	\N	\N
46	4954357296	studios	3	deleted	{"id":3,"name":"Gone Tomorrow","country":null,"foundedYear":null,"filmCount":1,"version":1,"createdAt":"2026-12-30T02:21:35Z","updatedAt":"2026-12-30T02:21:35Z","aliases":[],"coProductionCount":0,"films":[{"id":7}],"coProductions":[]}	\N	21	\N	\N	\N
47	4954357296	actors	7	created	\N	{"id":7,"name":"Pia Lund","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:36Z","updatedAt":"2026-12-30T02:21:36Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	22	1	\N	\N
48	4954357298	studios	5	created	\N	{"id":5,"name":"Quiet Harbour","country":"Ísland","foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","aliases":[],"coProductionCount":0}	23	1	\N	\N
49	4954357298	studios	6	created	\N	{"id":6,"name":"Last","country":null,"foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","aliases":[],"coProductionCount":0}	24	1	\N	\N
50	4954357298	films	11	created	\N	{"id":11,"title":"Last","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":6,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"artwork":null}	24	1	\N	\N
51	4954357298	characters	6	created	\N	{"id":6,"name":"Last","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","aliases":[]}	24	1	\N	\N
52	4954357298	films	11	linked	\N	{"relationship":"characters","id":6,"link":{"billing":1}}	24	1	\N	\N
53	4954357298	actors	8	created	\N	{"id":8,"name":"Last","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}	25	1	\N	\N
54	4954357298	actors	8	deleted	{"id":8,"name":"Last","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0,"films":[],"crewFilms":[]}	\N	26	\N	\N	\N
55	4954357298	films	11	deleted	{"id":11,"title":"Last","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":6,"characterCount":1,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"characters":[{"id":6,"link":{"billing":1}}],"cast":[],"artwork":null,"crew":[],"collections":[],"coStudios":[]}	\N	27	\N	\N	\N
57	4954357298	studios	6	deleted	{"id":6,"name":"Last","country":null,"foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","aliases":[],"coProductionCount":0,"films":[],"coProductions":[]}	\N	28	\N	\N	\N
58	4954357300	films	2	updated	{"place":null}	{"place":"Top shelf"}	33	5	\N	\N
59	4954357300	copies	1	created	\N	{"id":1,"barcode":"5017","medium":"DVD","price":7.5,"discs":2,"lent":true,"boughtOn":"2019-12-24","checkedAt":"2020-01-02T03:04:05Z","shop":"https://example.com/boutique","marks":["signé","boxed"],"remark":"A scratch near the rim.","filmId":2,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	33	1	\N	\N
61	4954357300	copies	3	created	\N	{"id":3,"barcode":"5031","medium":null,"price":null,"discs":1,"lent":null,"boughtOn":null,"checkedAt":null,"shop":null,"marks":[],"remark":null,"filmId":4,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	34	1	\N	\N
62	4954357300	rooms	1	created	\N	{"id":1,"name":"House","parentId":null,"showpieceId":null,"roomCount":0,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	35	1	\N	\N
63	4954357300	rooms	2	created	\N	{"id":2,"name":"Attic","parentId":1,"showpieceId":1,"roomCount":0,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	35	1	\N	\N
64	4954357300	rooms	3	created	\N	{"id":3,"name":"Cellar","parentId":1,"showpieceId":null,"roomCount":0,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	35	1	\N	\N
65	4954357300	rooms	4	created	\N	{"id":4,"name":"House","parentId":null,"showpieceId":null,"roomCount":0,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	36	1	\N	\N
66	4954357300	evenings	1	created	\N	{"id":1,"theme":"Kites","filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	37	1	\N	\N
68	4954357300	evenings	1	linked	\N	{"relationship":"films","id":2,"link":{"position":2,"snack":null}}	37	1	\N	\N
69	4954357300	evenings	2	created	\N	{"id":2,"theme":"kites","filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z"}	38	1	\N	\N
70	4954357300	evenings	2	linked	\N	{"relationship":"films","id":5,"link":{"position":1,"snack":null}}	38	1	\N	\N
71	4954357300	films	4	updated	{"place":null}	{"place":"Floor"}	39	2	\N	\N
72	4954357300	\N	\N	imported	\N	\N	40	\N	\N	\N
73	4954357301	films	1	updated	{"titleType":null,"tagline":null,"alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null}	{"titleType":"film","tagline":"Up it goes.","alternativeTitles":["Kite Summer"],"countries":["France"],"languages":["Français"],"keywords":["kites"],"budget":1200000,"gross":9007199254740993,"voteCount":41,"tmdbId":990001}	41	3	\N	\N
74	4954357301	films	1	linked	\N	{"relationship":"crew","id":2,"link":{"billing":1,"jobs":["Director","Writer"]}}	41	3	\N	\N
75	4954357301	films	1	linked	\N	{"relationship":"coStudios","id":2,"link":{}}	41	3	\N	\N
76	4954357301	actors	2	updated	{"imdbId":null,"aliases":[],"biography":null}	{"imdbId":"nm9900002","aliases":["Tom Berg"],"biography":"Born at sea."}	42	2	\N	\N
77	4954357301	collections	1	created	\N	{"id":1,"name":"Clocks","description":"All that ticks.","filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:41Z","updatedAt":"2026-12-30T02:21:41Z"}	43	1	\N	\N
78	4954357301	collections	1	linked	\N	{"relationship":"films","id":2,"link":{"position":1}}	43	1	\N	\N
79	4954357301	collections	1	linked	\N	{"relationship":"films","id":1,"link":{"position":2}}	43	1	\N	\N
80	4954357302	collections	2	created	\N	{"id":2,"name":"Moons","description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:42Z","updatedAt":"2026-12-30T02:21:42Z"}	44	1	\N	\N
81	4954357302	collections	2	linked	\N	{"relationship":"films","id":8,"link":{"position":1}}	44	1	\N	\N
82	4954357302	collections	2	linked	\N	{"relationship":"films","id":9,"link":{"position":2}}	44	1	\N	\N
83	4954357302	collections	3	created	\N	{"id":3,"name":"Short-lived","description":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:42Z","updatedAt":"2026-12-30T02:21:42Z"}	45	1	\N	\N
84	4954357302	collections	3	linked	\N	{"relationship":"films","id":5,"link":{"position":1}}	45	1	\N	\N
85	4954357302	collections	3	linked	\N	{"relationship":"films","id":4,"link":{"position":2}}	45	1	\N	\N
86	4954357302	films	12	created	\N	{"id":12,"title":"Clockmaker Returns, The","originalTitle":null,"releaseYear":2003,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-30T02:21:42Z","updatedAt":"2026-12-30T02:21:42Z","titleType":null,"tagline":"Again.","alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"shelf":null,"copyCount":0,"eveningCount":0,"artwork":null}	46	1	\N	\N
87	4954357302	films	12	linked	\N	{"relationship":"cast","id":4,"link":{"billing":1,"role":null}}	46	1	\N	\N
88	4954357302	films	2	linked	\N	{"relationship":"cast","id":4,"link":{"billing":2,"role":null}}	47	6	\N	\N
89	4954357302	films	12	deleted	{"id":12,"title":"Clockmaker Returns, The","originalTitle":null,"releaseYear":2003,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":1,"version":1,"createdAt":"2026-12-30T02:21:42Z","updatedAt":"2026-12-30T02:21:42Z","titleType":null,"tagline":"Again.","alternativeTitles":[],"countries":[],"languages":[],"keywords":[],"budget":null,"gross":null,"voteCount":null,"tmdbId":null,"crewCount":0,"collectionCount":0,"coStudioCount":0,"shelf":null,"copyCount":0,"eveningCount":0,"characters":[],"cast":[{"id":4,"link":{"billing":1,"role":null}}],"artwork":null,"crew":[],"collections":[],"coStudios":[],"copies":[],"evenings":[]}	\N	47	\N	2	\N
90	4954357302	films	2	updated	{"tagline":null,"alternativeTitles":[]}	{"tagline":"Again.","alternativeTitles":["Clockmaker Returns, The"]}	47	6	\N	\N
92	4954357302	evenings	2	deleted	{"id":2,"theme":"kites","filmCount":1,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z","films":[{"id":5,"link":{"position":1,"snack":null}}]}	\N	48	\N	1	\N
93	4954357302	evenings	1	updated	{}	{}	48	2	\N	\N
94	4954357302	\N	\N	imported	\N	\N	49	\N	\N	\N
95	4954357302	collections	3	deleted	{"id":3,"name":"Short-lived","description":null,"filmCount":2,"version":1,"createdAt":"2026-12-30T02:21:42Z","updatedAt":"2026-12-30T02:21:42Z","films":[{"id":5,"link":{"position":1}},{"id":4,"link":{"position":2}}]}	\N	50	\N	\N	\N
96	4954357302	copies	3	deleted	{"id":3,"barcode":"5031","medium":null,"price":null,"discs":1,"lent":null,"boughtOn":null,"checkedAt":null,"shop":null,"marks":[],"remark":null,"filmId":4,"version":1,"createdAt":"2026-12-30T02:21:40Z","updatedAt":"2026-12-30T02:21:40Z","shownIn":null}	\N	51	\N	\N	\N
97	4954357302	studios	2	updated	{"aliases":[]}	{"aliases":["Okami Films"]}	52	2	\N	\N
98	4954357302	studios	2	updated	{"aliases":["Okami Films"]}	{"aliases":[]}	53	3	\N	\N
\.


--
-- Data for Name: changesets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changesets (id, made_at, author, request, role, summary, resources, is_import, first_seq, end_seq, undoes, undone_by, renaming) FROM stdin;
1	4954357295	\N	POST /v1/studios	write	Created 1 studio.	,studios,	0	1	2	\N	\N	\N
2	4954357295	\N	POST /v1/studios	write	Created 1 studio.	,studios,	0	2	3	\N	\N	\N
3	4954357295	\N	POST /v1/studios	write	Created 1 studio.	,studios,	0	3	4	\N	\N	\N
4	4954357295	\N	POST /v1/studios	write	Created 1 studio.	,studios,	0	4	5	\N	\N	\N
5	4954357295	\N	POST /v1/films	write	Created 1 film, 2 characters, 2 people; made 4 links.	,actors,characters,films,	0	5	14	\N	\N	\N
6	4954357295	\N	POST /v1/films	write	Created 1 film; made 2 links.	,films,	0	14	17	\N	\N	\N
7	4954357295	\N	POST /v1/films	write	Created 1 film, 1 character, 1 person; made 2 links.	,actors,characters,films,	0	17	22	\N	\N	\N
8	4954357295	\N	POST /v1/films	write	Created 1 film, 1 character, 1 person; made 3 links.	,actors,characters,films,	0	22	28	\N	\N	\N
9	4954357295	\N	POST /v1/films	write	Created 1 film.	,films,	0	28	29	\N	\N	\N
10	4954357295	\N	POST /v1/films	write	Created 1 film, 1 character, 1 person; made 2 links.	,actors,characters,films,	0	29	34	\N	\N	\N
11	4954357295	\N	POST /v1/films	write	Created 1 film.	,films,	0	34	35	\N	\N	\N
12	4954357295	\N	POST /v1/films	write	Created 1 film.	,films,	0	35	36	\N	\N	\N
13	4954357295	\N	POST /v1/films	write	Created 1 film.	,films,	0	36	37	\N	\N	\N
14	4954357296	\N	POST /v1/import	admin	Created 1 film, 1 person; made 1 link.	,actors,films,	1	1	3	\N	\N	\N
15	4954357296	\N	PATCH /v1/films/2	write	Changed 1 film.	,films,	0	38	39	\N	\N	\N
16	4954357296	\N	PUT /v1/films/1/cast/2	write	Changed 1 link.	,films,	0	39	40	\N	\N	\N
17	4954357296	\N	PUT /v1/films/2/cast/2	write	Made 1 link.	,films,	0	40	41	\N	\N	\N
18	4954357296	\N	DELETE /v1/films/2/cast/2	write	Removed 1 link.	,films,	0	41	42	\N	\N	\N
19	4954357296	\N	DELETE /v1/films/3?rule=cascade	write	Deleted 1 film, 1 character.	,characters,films,	0	42	44	\N	\N	\N
20	4954357296	\N	DELETE /v1/actors/3	write	Deleted 1 person.	,actors,	0	44	45	\N	\N	\N
21	4954357296	\N	DELETE /v1/studios/3?rule=nullify	write	Changed 1 film; deleted 1 studio.	,films,studios,	0	45	47	\N	\N	\N
22	4954357296	\N	POST /v1/actors	write	Created 1 person.	,actors,	0	47	48	\N	\N	\N
23	4954357298	writer	POST /v1/studios?include=films	write	Created 1 studio.	,studios,	0	48	49	\N	\N	\N
24	4954357298	admin	POST /v1/films	write	Created 1 studio, 1 film, 1 character; made 1 link.	,characters,films,studios,	0	49	53	\N	\N	\N
25	4954357298	admin	POST /v1/actors	write	Created 1 person.	,actors,	0	53	54	\N	\N	\N
26	4954357298	admin	DELETE /v1/actors/8	write	Deleted 1 person.	,actors,	0	54	55	\N	\N	\N
27	4954357298	admin	DELETE /v1/films/11?rule=cascade	write	Deleted 1 film, 1 character.	,characters,films,	0	55	57	\N	\N	\N
28	4954357298	admin	DELETE /v1/studios/6	write	Deleted 1 studio.	,studios,	0	57	58	\N	\N	\N
29	4954357298	admin	PATCH /v1/relationships/film.characters	admin	Changed the schema.	,,	0	0	0	\N	\N	\N
30	4954357298	admin	PATCH /v1/relationships/character.films	admin	Changed the schema.	,,	0	0	0	\N	\N	\N
31	4954357298	admin	PATCH /v1/relationships/actor.films	admin	Changed the schema.	,,	0	0	0	\N	\N	\N
32	4954357300	\N	PATCH /v1/schema	admin	Changed the schema.	,,	0	0	0	\N	\N	\N
33	4954357300	\N	PATCH /v1/films/2	write	Created 2 copies; changed 1 film.	,copies,films,	0	58	61	\N	\N	\N
34	4954357300	\N	POST /v1/copies	write	Created 1 copy.	,copies,	0	61	62	\N	\N	\N
35	4954357300	\N	POST /v1/rooms	write	Created 3 rooms.	,rooms,	0	62	65	\N	\N	\N
36	4954357300	\N	POST /v1/rooms	write	Created 1 room.	,rooms,	0	65	66	\N	\N	\N
37	4954357300	\N	POST /v1/evenings	write	Created 1 evening; made 2 links.	,evenings,	0	66	69	\N	\N	\N
38	4954357300	\N	POST /v1/evenings	write	Created 1 evening; made 1 link.	,evenings,	0	69	71	\N	\N	\N
39	4954357300	\N	PATCH /v1/films/4	write	Changed 1 film.	,films,	0	71	72	\N	\N	\N
40	4954357300	\N	PATCH /v1/schema	admin	Changed the schema.	,,	0	0	0	\N	\N	{"films.place":"shelf"}
41	4954357301	\N	PATCH /v1/films/1	write	Changed 1 film; made 2 links.	,films,	0	73	76	\N	\N	\N
42	4954357301	\N	PATCH /v1/people/2	write	Changed 1 person.	,actors,	0	76	77	\N	\N	\N
43	4954357301	\N	POST /v1/collections	write	Created 1 collection; made 2 links.	,collections,	0	77	80	\N	\N	\N
44	4954357302	\N	POST /v1/collections	write	Created 1 collection; made 2 links.	,collections,	0	80	83	\N	\N	\N
45	4954357302	\N	POST /v1/collections	write	Created 1 collection; made 2 links.	,collections,	0	83	86	\N	\N	\N
46	4954357302	\N	POST /v1/films	write	Created 1 film; made 1 link.	,films,	0	86	88	\N	\N	\N
47	4954357302	\N	POST /v1/films/2/merge	write	Merged 1 duplicate; changed 1 film; made 1 link.	,films,	0	88	91	\N	\N	\N
48	4954357302	\N	POST /v1/evenings/1/merge	write	Merged 1 duplicate; changed 1 evening; made 1 link.	,evenings,	0	91	94	\N	\N	\N
49	4954357302	\N	POST /v1/import	admin	Created 1 film; changed 1 film.	,films,	1	3	5	\N	\N	\N
50	4954357302	\N	DELETE /v1/collections/3	write	Deleted 1 collection.	,collections,	0	95	96	\N	\N	\N
51	4954357302	\N	DELETE /v1/copies/3	write	Deleted 1 copy.	,copies,	0	96	97	\N	\N	\N
52	4954357302	\N	PATCH /v1/studios/2	write	Changed 1 studio.	,studios,	0	97	98	\N	53	\N
53	4954357302	\N	POST /v1/changesets/52/undo	write	Undid changeset 52: changed 1 studio.	,studios,	0	98	99	52	\N	\N
\.


--
-- Data for Name: character_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.character_aliases (character_id, "position", value, value_key, value_full) FROM stdin;
\.


--
-- Data for Name: character_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.character_search (rowid, document) FROM stdin;
1	§2943rhiejspp9 ¦odile ¬ ines varga ¶odile
2	§sqic65mbemrs ¦bruno ¶bruno
4	§29honjduv59lx ¦ミ ¦ナ ¬ 佐 藤 · 凪 ¶ミナ
5	§33u4e5fde88kc ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦роль ¬ очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя ¶оченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинн
\.


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.characters (id, name, name_key, name_full, voice_actor, voice_actor_key, voice_actor_full, description, description_full, film_count, version, created_at, updated_at, link_version, aliases) FROM stdin;
2	Bruno	bruno	\N	\N	\N	\N	\N	\N	1	1	1798597295	1798597295	1	\N
1	Odile	odile	\N	Inès Varga	ines varga	\N	She keeps the kites.	she keeps the kites.	2	1	1798597295	1798597295	2	\N
4	ミナ	ミナ	\N	佐藤 凪	佐藤 凪	\N	\N	\N	1	1	1798597295	1798597295	1	\N
5	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя роль	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя роль	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	1	1	1798597295	1798597295	1	\N
\.


--
-- Data for Name: collection_films; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.collection_films (collection_id, film_id, "position") FROM stdin;
1	2	1
1	1	2
2	8	1
2	9	2
\.


--
-- Data for Name: collection_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.collection_search (rowid, document) FROM stdin;
1	§2l22cd14ntt24 ¦clocks ¶clocks
2	§u7zh1mohrtoh ¦moons ¶moons
\.


--
-- Data for Name: collections; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.collections (id, name, name_key, name_full, description, description_full, film_count, version, created_at, updated_at, link_version) FROM stdin;
1	Clocks	clocks	\N	All that ticks.	all that ticks.	2	1	1798597301	1798597301	1
2	Moons	moons	\N	\N	\N	2	1	1798597302	1798597302	1
\.


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.counters (name, value) FROM stdin;
forgotten	0
changes	98
changesets	53
characters	6
studios	6
actors	8
own_1	3
own_2	4
own_3	2
schema	5
collections	3
films	13
import_changes	4
\.


--
-- Data for Name: distinct_pairs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.distinct_pairs (resource, older_id, newer_id) FROM stdin;
own_2	1	4
\.


--
-- Data for Name: film_alternative_titles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_alternative_titles (film_id, "position", value, value_key, value_full) FROM stdin;
1	0	Kite Summer	kite summer	\N
2	0	Clockmaker Returns, The	clockmaker returns, the	\N
\.


--
-- Data for Name: film_cast; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_cast (film_id, billing, actor_id, role, role_key, role_full) FROM stdin;
1	5	1	Odile	odile	\N
2	1	1	Odile / Narrator	odile / narrator	\N
4	1	4	\N	\N	\N
4	2	2	\N	\N	\N
6	1	5	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя
10	1	6	\N	\N	\N
1	2	2	Bruno	bruno	\N
2	2	4	\N	\N	\N
\.


--
-- Data for Name: film_characters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_characters (film_id, billing, character_id) FROM stdin;
1	1	1
1	2	2
2	1	1
4	1	4
6	1	5
\.


--
-- Data for Name: film_co_studios; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_co_studios (film_id, studio_id) FROM stdin;
1	2
\.


--
-- Data for Name: film_countries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_countries (film_id, "position", value, value_key, value_full) FROM stdin;
1	0	France	france	\N
\.


--
-- Data for Name: film_crew; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_crew (film_id, person_id, billing, jobs) FROM stdin;
1	2	1	["Director","Writer"]
\.


--
-- Data for Name: film_crew_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_crew_jobs (film_id, person_id, "position", value, value_key, value_full) FROM stdin;
1	2	0	Director	director	\N
1	2	1	Writer	writer	\N
\.


--
-- Data for Name: film_genres; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_genres (film_id, "position", value, value_key, value_full) FROM stdin;
1	0	Drama	drama	\N
1	1	Comédie	comedie	\N
2	0	Drama	drama	\N
4	0	アニメ	アニメ	\N
4	1	Drama	drama	\N
6	0	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя жанр	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя жанр
10	0	Western	western	\N
10	1	Drama	drama	\N
\.


--
-- Data for Name: film_keywords; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_keywords (film_id, "position", value, value_key, value_full) FROM stdin;
1	0	kites	kites	\N
\.


--
-- Data for Name: film_languages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_languages (film_id, "position", value, value_key, value_full) FROM stdin;
1	0	Français	francais	\N
\.


--
-- Data for Name: film_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_search (rowid, document) FROM stdin;
5	§17iskli2nx953 ¦clockmaker §lca1qf8zttfd ¦cafe ¶clockmaker ¶cafe
6	§3701btuu2eil ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦два §52k2dfbgxd2d ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¬ очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя конец ¶оченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинн ¶оченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинн
7	§1zjr4umc1r416 ¦sum ¦quoted ¦100 ¶sumquoted100
8	§1nlsemyc445kq ¦paper ¦moons ¶papermoons
9	§1nlsemyc445kq ¦paper ¦moons ¶papermoons
4	§3bsqpxl90uljf ¦霧 ¦の ¦灯 ¦台 ¬ floor ¶霧の灯台
1	§evtjprl36h2m ¦l ¦ete ¦des ¦cerfs ¦volants §k5g1ci38skix ¦strasse ¦der ¦drachen ¬ a clockmaker flies kites nobody asks why §3f9ljsc2is6ab ¦kite ¦summer ¶letedescerfsvolants ¤lete ¤cerfsvolants ¶strassederdrachen ¶kitesummer
2	§2go1ba1pol7t3 ¦the ¦clockmaker ¦returns §tht7ec2gm578 ¦clockmaker ¦returns ¦the ¬ top shelf ¶theclockmakerreturns ¶clockmakerreturns ¶clockmakerreturnsthe
13	§1sb0e1rr947je ¦white ¦ladder ¬ b3 ¶whiteladder
10	§18o826397435 ¦salt ¦orchard ¬ b2 ¶saltorchard
\.


--
-- Data for Name: films; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.films (id, title, title_key, title_full, original_title, original_title_key, original_title_full, release_year, release_date, imdb_id, runtime_minutes, rating, content_rating, content_rating_key, content_rating_full, status, director, director_key, director_full, overview, overview_full, genres, studio_id, character_count, cast_count, version, created_at, updated_at, link_version, title_type, tagline, tagline_key, tagline_full, alternative_titles, countries, languages, keywords, budget, gross, vote_count, tmdb_id, crew_count, collection_count, co_studio_count, sort_title_key, own_4, own_4_key, own_4_full, own_15_inverse_count, own_20_inverse_count) FROM stdin;
6	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя два	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя два	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	\N	\N	\N	\N	\N	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	\N	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя конец	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя конец	["Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя жанр"]	4	1	1	1	1798597295	1798597295	2	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	0	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	\N	\N	\N	0	0
1	L’Été des cerfs-volants	l'ete des cerfs-volants	\N	Straße der Drachen	strasse der drachen	\N	1994	1995-02-28	tt9900001	97	7.25	PG	pg	\N	released	Maëlle Quéré	maelle quere	\N	A clockmaker flies kites 🪁.\nNobody asks why.	a clockmaker flies kites 🪁. nobody asks why.	["Drama","Comédie"]	1	2	2	3	1798597295	1798597301	6	film	Up it goes.	up it goes.	\N	["Kite Summer"]	["France"]	["Français"]	["kites"]	1200000	9007199254740993	41	990001	1	1	1	l'ete des cerfs-volants	\N	\N	\N	0	0
5	Clockmaker	clockmaker	\N	Café	cafe	\N	\N	\N	\N	\N	\N	\N	\N	\N	cancelled	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798597295	1798597295	5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	0	clockmaker	\N	\N	\N	0	1
8	Paper Moons	paper moons	\N	\N	\N	\N	1961	\N	\N	\N	6.1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798597295	1798597295	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	1	0	paper moons	\N	\N	\N	0	0
4	霧の灯台	霧の灯台	\N	\N	\N	\N	2003	2003-07-19	\N	\N	0	\N	\N	\N	announced	\N	\N	\N	\N	\N	["アニメ","Drama"]	2	1	2	2	1798597295	1798597300	7	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	0	霧の灯台	Floor	floor	\N	0	1
9	Paper Moons	paper moons	\N	\N	\N	\N	1988	\N	\N	\N	6.1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798597295	1798597295	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	1	0	paper moons	\N	\N	\N	0	0
7	=Sum, "quoted" 100%	=sum, "quoted" 100%	\N	\N	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	2	1798597295	1798597296	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	0	sum, "quoted" 3100%	\N	\N	\N	0	0
2	The Clockmaker Returns	the clockmaker returns	\N	\N	\N	\N	2003	\N	\N	121	10	\N	\N	\N	inProduction	Maëlle Quéré	maelle quere	\N	\N	\N	["Drama"]	1	1	2	6	1798597295	1798597302	8	\N	Again.	again.	\N	["Clockmaker Returns, The"]	\N	\N	\N	\N	\N	\N	\N	0	1	0	clockmaker returns	Top shelf	top shelf	\N	2	1
13	White Ladder	white ladder	\N	\N	\N	\N	1972	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798597302	1798597302	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	0	white ladder	B3	b3	\N	0	0
10	Salt Orchard	salt orchard	\N	\N	\N	\N	2015	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	["Western","Drama"]	\N	0	1	2	1798597296	1798597302	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	0	salt orchard	B2	b2	\N	0	0
\.


--
-- Data for Name: import_changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.import_changes (seq, made_at, resource, record_id, action, old_values, new_values, changeset, version, merged_into, last_id) FROM stdin;
1	4954357296	films	10	created	\N	\N	14	\N	\N	10
2	4954357296	actors	6	created	\N	\N	14	\N	\N	6
3	4954357302	films	10	updated	{"shelf":null}	{"shelf":"B2"}	49	2	\N	\N
4	4954357302	films	13	created	\N	\N	49	\N	\N	13
\.


--
-- Data for Name: merged_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.merged_records (resource, id, survivor_id, label_key, identity) FROM stdin;
films	12	2	clockmaker returns, the	{"title":"Clockmaker Returns, The","release_year":2003}
own_3	2	1	kites	{"own_19":"kites"}
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.migrations (version, name, applied_at) FROM stdin;
1	create the catalog	1798597294
2	add people, crew, collections, own schemas, history and the search box, and repair the counts	1798597294
\.


--
-- Data for Name: own_1; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_1 (id, own_5, own_5_key, own_5_full, own_7, own_8, own_9, own_10, own_11, own_12, own_12_key, own_12_full, own_13, own_14, own_14_full, version, created_at, updated_at, link_version, own_15, own_22, own_22_key, own_22_full) FROM stdin;
1	5017	5017	\N	7.5	2	1	2019-12-24	1577934245	https://example.com/boutique	https://example.com/boutique	\N	["signé","boxed"]	A scratch near the rim.	a scratch near the rim.	1	1798597300	1798597300	0	2	dvd	dvd	\N
2	5024	5024	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	1	1798597300	1798597300	0	2	bluray	bluray	\N
\.


--
-- Data for Name: own_1_own_13; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_1_own_13 (own_1_id, "position", value, value_key, value_full) FROM stdin;
1	0	signé	signe	\N
1	1	boxed	boxed	\N
\.


--
-- Data for Name: own_1_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_1_search (rowid, document) FROM stdin;
1	§6x2wfngsqsiv ¦5017 ¬ a scratch near the rim ¶5017
2	§9i0gjoss25gu ¦5024 ¶5024
\.


--
-- Data for Name: own_2; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_2 (id, own_16, own_16_key, own_16_full, own_17_inverse_count, version, created_at, updated_at, link_version, own_17, own_18) FROM stdin;
2	Attic	attic	\N	0	1	1798597300	1798597300	0	1	1
3	Cellar	cellar	\N	0	1	1798597300	1798597300	0	1	\N
1	House	house	\N	2	1	1798597300	1798597300	1	\N	\N
4	House	house	\N	0	1	1798597300	1798597300	0	\N	\N
\.


--
-- Data for Name: own_20; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_20 (owner_id, member_id, link_position, own_21, own_21_key, own_21_full) FROM stdin;
1	4	1	Mochi	mochi	\N
1	2	2	\N	\N	\N
1	5	3	\N	\N	\N
\.


--
-- Data for Name: own_2_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_2_search (rowid, document) FROM stdin;
1	§1psq1pacz6g4h ¦house ¶house
2	§2ppt61mpmxgmk ¦attic ¶attic
3	§rlxo32w5znxz ¦cellar ¶cellar
4	§1psq1pacz6g4h ¦house ¶house
\.


--
-- Data for Name: own_3; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_3 (id, own_19, own_19_key, own_19_full, own_20_forward_count, version, created_at, updated_at, link_version) FROM stdin;
1	Kites	kites	\N	3	2	1798597300	1798597302	2
\.


--
-- Data for Name: own_3_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_3_search (rowid, document) FROM stdin;
1	§32z3phov6s0pm ¦kites ¶kites
\.


--
-- Data for Name: relationship_rules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.relationship_rules (name, delete_rule, minimum, maximum) FROM stdin;
film.characters	cascade	0	4
character.films	nullify	1	\N
actor.films	deny	0	\N
own_15.inverse	cascade	0	\N
\.


--
-- Data for Name: schema_document; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_document (revision, document) FROM stdin;
2	{"resources":{"films":{"fields":{"shelf":{"number":4,"storageNumber":4,"originalName":"place","kind":"text","indexed":true,"searched":true}}},"copies":{"number":1,"storageNumber":1,"singular":"copy","fields":{"barcode":{"number":5,"storageNumber":5,"kind":"text","required":true,"unique":true},"medium":{"number":6,"storageNumber":22,"kind":"choice","choices":["dvd","bluray"],"values":{"Blu-Ray":"bluray"}},"price":{"number":7,"storageNumber":7,"kind":"decimal","minimum":0},"discs":{"number":8,"storageNumber":8,"kind":"integer","default":1},"lent":{"number":9,"storageNumber":9,"kind":"boolean"},"boughtOn":{"number":10,"storageNumber":10,"kind":"date"},"checkedAt":{"number":11,"storageNumber":11,"kind":"timestamp"},"shop":{"number":12,"storageNumber":12,"kind":"url"},"marks":{"number":13,"storageNumber":13,"kind":"textList"},"remark":{"number":14,"storageNumber":14,"kind":"longText","searched":true,"description":"Its état."}},"relationships":{"film":{"number":15,"storageNumber":15,"to":"films","kind":"manyToOne","inverse":"copies"}}},"rooms":{"number":2,"storageNumber":2,"singular":"room","fields":{"name":{"number":16,"storageNumber":16,"kind":"text","required":true}},"relationships":{"parent":{"number":17,"storageNumber":17,"to":"rooms","kind":"manyToOne","inverse":"children"},"showpiece":{"number":18,"storageNumber":18,"to":"copies","kind":"oneToOne","inverse":"shownIn"}}},"evenings":{"number":3,"storageNumber":3,"singular":"evening","fields":{"theme":{"number":19,"storageNumber":19,"kind":"text","required":true}},"relationships":{"films":{"number":20,"storageNumber":20,"to":"films","kind":"manyToMany","inverse":"evenings","ordered":true,"link":{"snack":{"number":21,"storageNumber":21,"kind":"text"}}}}}},"lastNumber":22}
\.


--
-- Data for Name: search_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.search_words (id, resource, word) FROM stdin;
1	studios	lanterne
2	studios	doree
3	studios	okami
4	studios	gone
5	studios	tomorrow
6	studios	очень
7	studios	длинное
8	studios	имя
9	studios	один
10	films	ete
11	films	des
12	films	cerfs
13	films	volants
14	films	strasse
15	films	der
16	films	drachen
17	films	-lete
18	films	-cerfsvolants
19	actors	ines
20	actors	varga
21	actors	tomas
22	actors	oberg
23	characters	odile
24	characters	bruno
25	films	the
26	films	clockmaker
27	films	returns
28	films	lost
29	films	reel
30	actors	nobody
31	characters	ghost
32	films	cafe
33	films	очень
34	films	длинное
35	films	имя
36	films	два
37	actors	очень
38	actors	длинное
39	actors	имя
40	actors	актёр
41	characters	очень
42	characters	длинное
43	characters	имя
44	characters	роль
45	films	sum
46	films	quoted
47	films	paper
48	films	moons
49	films	salt
50	films	orchard
51	actors	wren
52	actors	adeyemi
53	actors	pia
54	actors	lund
55	studios	quiet
56	studios	harbour
57	films	last
58	characters	last
59	studios	last
60	actors	last
61	own_2	house
62	own_2	attic
63	own_2	cellar
64	own_3	kites
65	films	kite
66	films	summer
67	actors	tom
68	actors	berg
69	collections	clocks
70	collections	moons
71	collections	short
72	collections	lived
73	collections	-shortlived
74	films	white
75	films	ladder
76	studios	films
\.


--
-- Data for Name: stored_answers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_answers (name, created_at, fingerprint, head, body) FROM stdin;
:without-api-key	4954357296	3ec9aa5f7a613c7a3658282b8106814afe9fc9e7e7622dad8687282577a0e651	{"status":201,"headers":{"Content-Type":"application/json","ETag":"\\"1-26658b94612d895\\"","Location":"/v1/actors/7","Changeset":"22"}}	{"id":7,"name":"Pia Lund","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:36Z","updatedAt":"2026-12-30T02:21:36Z","imdbId":null,"tmdbId":null,"aliases":[],"biography":null,"photoUrl":null,"isActor":true,"crewFilmCount":0}\n
ceae7793db6e69b9:with-api-key	4954357298	7a27103d4cd1135cd0ccfc581907eefec2cf688262b1fdae338da1db3e6ac3c4	{"status":201,"headers":{"Content-Type":"application/json","ETag":"\\"1-3c5f1402c377f03-links0\\"","Location":"/v1/studios/5","Changeset":"23"}}	{"id":5,"name":"Quiet Harbour","country":"Ísland","foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-30T02:21:38Z","updatedAt":"2026-12-30T02:21:38Z","aliases":[],"coProductionCount":0,"films":{"data":[],"next":null,"total":0}}\n
\.


--
-- Data for Name: studio_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.studio_aliases (studio_id, "position", value, value_key, value_full) FROM stdin;
\.


--
-- Data for Name: studio_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.studio_search (rowid, document) FROM stdin;
1	§11x5cveevj658 ¦lanterne ¦doree ¶lanternedoree
4	§3towk0k7vyr67 ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦один ¶оченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинноеимяоченьдлинн
5	§3al6109gx6vtg ¦quiet ¦harbour ¶quietharbour
2	§3sib14ym1tyht ¦okami ¦動 ¦画 ¶okami動画
\.


--
-- Data for Name: studios; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.studios (id, name, name_key, name_full, country, country_key, country_full, founded_year, film_count, version, created_at, updated_at, link_version, aliases, co_production_count) FROM stdin;
1	Lanterne Dorée	lanterne doree	\N	France	france	\N	1921	2	1	1798597295	1798597295	2	\N	0
4	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя один	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя один	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	\N	1	1	1798597295	1798597295	1	\N	0
5	Quiet Harbour	quiet harbour	\N	Ísland	island	\N	\N	0	1	1798597298	1798597298	0	\N	0
2	Ōkami 動画	okami 動画	\N	日本	日本	\N	1974	1	3	1798597295	1798597302	2	\N	1
\.


--
-- Name: actor_aliases actor_aliases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actor_aliases
    ADD CONSTRAINT actor_aliases_pkey PRIMARY KEY (actor_id, "position");


--
-- Name: actor_search actor_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actor_search
    ADD CONSTRAINT actor_search_pkey PRIMARY KEY (rowid);


--
-- Name: actors actors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actors
    ADD CONSTRAINT actors_pkey PRIMARY KEY (id);


--
-- Name: artwork artwork_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.artwork
    ADD CONSTRAINT artwork_pkey PRIMARY KEY (id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (seq);


--
-- Name: changesets changesets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changesets
    ADD CONSTRAINT changesets_pkey PRIMARY KEY (id);


--
-- Name: character_aliases character_aliases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.character_aliases
    ADD CONSTRAINT character_aliases_pkey PRIMARY KEY (character_id, "position");


--
-- Name: character_search character_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.character_search
    ADD CONSTRAINT character_search_pkey PRIMARY KEY (rowid);


--
-- Name: characters characters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.characters
    ADD CONSTRAINT characters_pkey PRIMARY KEY (id);


--
-- Name: collection_films collection_films_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collection_films
    ADD CONSTRAINT collection_films_pkey PRIMARY KEY (collection_id, "position", film_id);


--
-- Name: collection_search collection_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collection_search
    ADD CONSTRAINT collection_search_pkey PRIMARY KEY (rowid);


--
-- Name: collections collections_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_pkey PRIMARY KEY (id);


--
-- Name: counters counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);


--
-- Name: distinct_pairs distinct_pairs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distinct_pairs
    ADD CONSTRAINT distinct_pairs_pkey PRIMARY KEY (resource, older_id, newer_id);


--
-- Name: film_alternative_titles film_alternative_titles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_alternative_titles
    ADD CONSTRAINT film_alternative_titles_pkey PRIMARY KEY (film_id, "position");


--
-- Name: film_cast film_cast_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_cast
    ADD CONSTRAINT film_cast_pkey PRIMARY KEY (actor_id, film_id);


--
-- Name: film_characters film_characters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_characters
    ADD CONSTRAINT film_characters_pkey PRIMARY KEY (character_id, film_id);


--
-- Name: film_co_studios film_co_studios_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_co_studios
    ADD CONSTRAINT film_co_studios_pkey PRIMARY KEY (film_id, studio_id);


--
-- Name: film_countries film_countries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_countries
    ADD CONSTRAINT film_countries_pkey PRIMARY KEY (film_id, "position");


--
-- Name: film_crew_jobs film_crew_jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_crew_jobs
    ADD CONSTRAINT film_crew_jobs_pkey PRIMARY KEY (film_id, person_id, "position");


--
-- Name: film_crew film_crew_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_crew
    ADD CONSTRAINT film_crew_pkey PRIMARY KEY (film_id, billing, person_id);


--
-- Name: film_genres film_genres_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_genres
    ADD CONSTRAINT film_genres_pkey PRIMARY KEY (film_id, "position");


--
-- Name: film_keywords film_keywords_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_keywords
    ADD CONSTRAINT film_keywords_pkey PRIMARY KEY (film_id, "position");


--
-- Name: film_languages film_languages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_languages
    ADD CONSTRAINT film_languages_pkey PRIMARY KEY (film_id, "position");


--
-- Name: film_search film_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_search
    ADD CONSTRAINT film_search_pkey PRIMARY KEY (rowid);


--
-- Name: films films_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.films
    ADD CONSTRAINT films_pkey PRIMARY KEY (id);


--
-- Name: import_changes import_changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_changes
    ADD CONSTRAINT import_changes_pkey PRIMARY KEY (seq);


--
-- Name: merged_records merged_records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.merged_records
    ADD CONSTRAINT merged_records_pkey PRIMARY KEY (resource, id);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: own_1_own_13 own_1_own_13_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_1_own_13
    ADD CONSTRAINT own_1_own_13_pkey PRIMARY KEY (own_1_id, "position");


--
-- Name: own_1 own_1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_1
    ADD CONSTRAINT own_1_pkey PRIMARY KEY (id);


--
-- Name: own_1_search own_1_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_1_search
    ADD CONSTRAINT own_1_search_pkey PRIMARY KEY (rowid);


--
-- Name: own_20 own_20_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_20
    ADD CONSTRAINT own_20_pkey PRIMARY KEY (owner_id, link_position, member_id);


--
-- Name: own_2 own_2_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_2
    ADD CONSTRAINT own_2_pkey PRIMARY KEY (id);


--
-- Name: own_2_search own_2_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_2_search
    ADD CONSTRAINT own_2_search_pkey PRIMARY KEY (rowid);


--
-- Name: own_3 own_3_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_3
    ADD CONSTRAINT own_3_pkey PRIMARY KEY (id);


--
-- Name: own_3_search own_3_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_3_search
    ADD CONSTRAINT own_3_search_pkey PRIMARY KEY (rowid);


--
-- Name: relationship_rules relationship_rules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.relationship_rules
    ADD CONSTRAINT relationship_rules_pkey PRIMARY KEY (name);


--
-- Name: schema_document schema_document_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_document
    ADD CONSTRAINT schema_document_pkey PRIMARY KEY (revision);


--
-- Name: search_words search_words_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_words
    ADD CONSTRAINT search_words_pkey PRIMARY KEY (id);


--
-- Name: stored_answers stored_answers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_answers
    ADD CONSTRAINT stored_answers_pkey PRIMARY KEY (name);


--
-- Name: studio_aliases studio_aliases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.studio_aliases
    ADD CONSTRAINT studio_aliases_pkey PRIMARY KEY (studio_id, "position");


--
-- Name: studio_search studio_search_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.studio_search
    ADD CONSTRAINT studio_search_pkey PRIMARY KEY (rowid);


--
-- Name: studios studios_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.studios
    ADD CONSTRAINT studios_pkey PRIMARY KEY (id);


--
-- Name: actor_aliases_by_value_key_actor_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actor_aliases_by_value_key_actor_id ON public.actor_aliases USING btree (value_key, actor_id);


--
-- Name: actor_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actor_search_tokens_idx ON public.actor_search USING gin (tokens);


--
-- Name: actors_name_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actors_name_key_id_idx ON public.actors USING btree (name_key, id);


--
-- Name: actors_unique_imdb_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX actors_unique_imdb_id ON public.actors USING btree (imdb_id);


--
-- Name: actors_unique_tmdb_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX actors_unique_tmdb_id ON public.actors USING btree (tmdb_id);


--
-- Name: changes_record_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_record_id_seq_idx ON public.changes USING btree (record_id, seq);


--
-- Name: character_aliases_by_value_key_character_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX character_aliases_by_value_key_character_id ON public.character_aliases USING btree (value_key, character_id);


--
-- Name: character_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX character_search_tokens_idx ON public.character_search USING gin (tokens);


--
-- Name: characters_name_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_name_key_id_idx ON public.characters USING btree (name_key, id);


--
-- Name: characters_voice_actor_key_name_key_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_voice_actor_key_name_key_idx ON public.characters USING btree (voice_actor_key, name_key);


--
-- Name: collection_films_unique_film_id_collection_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX collection_films_unique_film_id_collection_id ON public.collection_films USING btree (film_id, collection_id);


--
-- Name: collection_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX collection_search_tokens_idx ON public.collection_search USING gin (tokens);


--
-- Name: collections_by_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX collections_by_name_key ON public.collections USING btree (name_key, id);


--
-- Name: collections_unique_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX collections_unique_name_key ON public.collections USING btree (name_key, md5(COALESCE(name_full, ''::text)));


--
-- Name: film_alternative_titles_by_value_key_film_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_alternative_titles_by_value_key_film_id ON public.film_alternative_titles USING btree (value_key, film_id);


--
-- Name: film_cast_film_id_billing_actor_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_cast_film_id_billing_actor_id_idx ON public.film_cast USING btree (film_id, billing, actor_id);


--
-- Name: film_characters_film_id_billing_character_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_characters_film_id_billing_character_id_idx ON public.film_characters USING btree (film_id, billing, character_id);


--
-- Name: film_co_studios_unique_studio_id_film_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX film_co_studios_unique_studio_id_film_id ON public.film_co_studios USING btree (studio_id, film_id);


--
-- Name: film_countries_by_value_key_film_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_countries_by_value_key_film_id ON public.film_countries USING btree (value_key, film_id);


--
-- Name: film_crew_unique_person_id_film_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX film_crew_unique_person_id_film_id ON public.film_crew USING btree (person_id, film_id);


--
-- Name: film_genres_value_key_film_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_genres_value_key_film_id_idx ON public.film_genres USING btree (value_key, film_id);


--
-- Name: film_keywords_by_value_key_film_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_keywords_by_value_key_film_id ON public.film_keywords USING btree (value_key, film_id);


--
-- Name: film_languages_by_value_key_film_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_languages_by_value_key_film_id ON public.film_languages USING btree (value_key, film_id);


--
-- Name: film_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_search_tokens_idx ON public.film_search USING gin (tokens);


--
-- Name: films_by_own_4_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_by_own_4_key ON public.films USING btree (own_4_key, id);


--
-- Name: films_by_sort_title_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_by_sort_title_key ON public.films USING btree (sort_title_key, id);


--
-- Name: films_director_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_director_key_id_idx ON public.films USING btree (director_key, id);


--
-- Name: films_imdb_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX films_imdb_id_idx ON public.films USING btree (imdb_id) WHERE (imdb_id IS NOT NULL);


--
-- Name: films_rating_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_rating_id_idx ON public.films USING btree (rating, id);


--
-- Name: films_rating_id_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_rating_id_idx1 ON public.films USING btree (rating DESC NULLS LAST, id DESC);


--
-- Name: films_release_date_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_release_date_id_idx ON public.films USING btree (release_date, id);


--
-- Name: films_release_date_id_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_release_date_id_idx1 ON public.films USING btree (release_date DESC NULLS LAST, id DESC);


--
-- Name: films_release_year_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_release_year_id_idx ON public.films USING btree (release_year, id);


--
-- Name: films_release_year_id_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_release_year_id_idx1 ON public.films USING btree (release_year DESC NULLS LAST, id DESC);


--
-- Name: films_studio_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_studio_id_id_idx ON public.films USING btree (studio_id, id);


--
-- Name: films_studio_id_release_year_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_studio_id_release_year_id_idx ON public.films USING btree (studio_id, release_year DESC NULLS LAST, id DESC);


--
-- Name: films_title_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX films_title_key_id_idx ON public.films USING btree (title_key, id);


--
-- Name: films_unique_tmdb_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX films_unique_tmdb_id ON public.films USING btree (tmdb_id);


--
-- Name: import_changes_by_last_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX import_changes_by_last_id ON public.import_changes USING btree (last_id) WHERE (last_id IS NOT NULL);


--
-- Name: import_changes_by_record; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX import_changes_by_record ON public.import_changes USING btree (record_id);


--
-- Name: merged_records_by_label; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX merged_records_by_label ON public.merged_records USING btree (resource, label_key, id);


--
-- Name: own_1_by_own_15; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_1_by_own_15 ON public.own_1 USING btree (own_15, id);


--
-- Name: own_1_by_own_5_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_1_by_own_5_key ON public.own_1 USING btree (own_5_key, id);


--
-- Name: own_1_own_13_by_value_key_own_1_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_1_own_13_by_value_key_own_1_id ON public.own_1_own_13 USING btree (value_key, own_1_id);


--
-- Name: own_1_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_1_search_tokens_idx ON public.own_1_search USING gin (tokens);


--
-- Name: own_1_unique_own_5_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX own_1_unique_own_5_key ON public.own_1 USING btree (own_5_key, md5(COALESCE(own_5_full, ''::text)));


--
-- Name: own_20_unique_member_id_owner_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX own_20_unique_member_id_owner_id ON public.own_20 USING btree (member_id, owner_id);


--
-- Name: own_2_by_own_16_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_2_by_own_16_key ON public.own_2 USING btree (own_16_key, id);


--
-- Name: own_2_by_own_17; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_2_by_own_17 ON public.own_2 USING btree (own_17, id);


--
-- Name: own_2_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_2_search_tokens_idx ON public.own_2_search USING gin (tokens);


--
-- Name: own_2_unique_own_18; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX own_2_unique_own_18 ON public.own_2 USING btree (own_18);


--
-- Name: own_3_by_own_19_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_3_by_own_19_key ON public.own_3 USING btree (own_19_key, id);


--
-- Name: own_3_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX own_3_search_tokens_idx ON public.own_3_search USING gin (tokens);


--
-- Name: search_words_by_word; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX search_words_by_word ON public.search_words USING btree (resource, word);


--
-- Name: stored_answers_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX stored_answers_created_at_idx ON public.stored_answers USING btree (created_at);


--
-- Name: studio_aliases_by_value_key_studio_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX studio_aliases_by_value_key_studio_id ON public.studio_aliases USING btree (value_key, studio_id);


--
-- Name: studio_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX studio_search_tokens_idx ON public.studio_search USING gin (tokens);


--
-- Name: studios_name_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX studios_name_key_id_idx ON public.studios USING btree (name_key, id);


--
-- Name: studios_name_key_md5_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX studios_name_key_md5_idx ON public.studios USING btree (name_key, md5(COALESCE((name_full)::text, ''::text)));


--
-- Name: actor_aliases actor_aliases_actor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actor_aliases
    ADD CONSTRAINT actor_aliases_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actors(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: artwork artwork_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.artwork
    ADD CONSTRAINT artwork_id_fkey FOREIGN KEY (id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: character_aliases character_aliases_character_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.character_aliases
    ADD CONSTRAINT character_aliases_character_id_fkey FOREIGN KEY (character_id) REFERENCES public.characters(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: collection_films collection_films_collection_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collection_films
    ADD CONSTRAINT collection_films_collection_id_fkey FOREIGN KEY (collection_id) REFERENCES public.collections(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: collection_films collection_films_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.collection_films
    ADD CONSTRAINT collection_films_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_alternative_titles film_alternative_titles_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_alternative_titles
    ADD CONSTRAINT film_alternative_titles_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_cast film_cast_actor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_cast
    ADD CONSTRAINT film_cast_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.actors(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_cast film_cast_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_cast
    ADD CONSTRAINT film_cast_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_characters film_characters_character_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_characters
    ADD CONSTRAINT film_characters_character_id_fkey FOREIGN KEY (character_id) REFERENCES public.characters(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_characters film_characters_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_characters
    ADD CONSTRAINT film_characters_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_co_studios film_co_studios_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_co_studios
    ADD CONSTRAINT film_co_studios_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_co_studios film_co_studios_studio_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_co_studios
    ADD CONSTRAINT film_co_studios_studio_id_fkey FOREIGN KEY (studio_id) REFERENCES public.studios(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_countries film_countries_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_countries
    ADD CONSTRAINT film_countries_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_crew film_crew_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_crew
    ADD CONSTRAINT film_crew_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_crew film_crew_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_crew
    ADD CONSTRAINT film_crew_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.actors(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_genres film_genres_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_genres
    ADD CONSTRAINT film_genres_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_keywords film_keywords_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_keywords
    ADD CONSTRAINT film_keywords_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: film_languages film_languages_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_languages
    ADD CONSTRAINT film_languages_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: films films_studio_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.films
    ADD CONSTRAINT films_studio_id_fkey FOREIGN KEY (studio_id) REFERENCES public.studios(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: own_1_own_13 own_1_own_13_own_1_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_1_own_13
    ADD CONSTRAINT own_1_own_13_own_1_id_fkey FOREIGN KEY (own_1_id) REFERENCES public.own_1(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: own_1 own_1_own_15_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_1
    ADD CONSTRAINT own_1_own_15_fkey FOREIGN KEY (own_15) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: own_20 own_20_member_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_20
    ADD CONSTRAINT own_20_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: own_20 own_20_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_20
    ADD CONSTRAINT own_20_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.own_3(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: own_2 own_2_own_17_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_2
    ADD CONSTRAINT own_2_own_17_fkey FOREIGN KEY (own_17) REFERENCES public.own_2(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: own_2 own_2_own_18_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_2
    ADD CONSTRAINT own_2_own_18_fkey FOREIGN KEY (own_18) REFERENCES public.own_1(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: studio_aliases studio_aliases_studio_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.studio_aliases
    ADD CONSTRAINT studio_aliases_studio_id_fkey FOREIGN KEY (studio_id) REFERENCES public.studios(id) DEFERRABLE INITIALLY DEFERRED;


--
-- PostgreSQL database dump complete
--


