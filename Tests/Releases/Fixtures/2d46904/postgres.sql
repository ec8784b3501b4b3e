--
-- PostgreSQL database dump
--


-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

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
    updated_at bigint NOT NULL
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
    new_values public.utf8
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
    updated_at bigint NOT NULL
);


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    name public.utf8 NOT NULL,
    value bigint NOT NULL
);


--
-- Name: film_cast; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.film_cast (
    film_id bigint NOT NULL,
    billing bigint NOT NULL,
    actor_id bigint NOT NULL,
    role public.utf8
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
    updated_at bigint NOT NULL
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
-- Name: relationship_rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.relationship_rules (
    name public.utf8 NOT NULL,
    delete_rule public.utf8 NOT NULL,
    minimum bigint NOT NULL,
    maximum bigint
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
    updated_at bigint NOT NULL
);


--
-- Data for Name: actor_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actor_search (rowid, document) FROM stdin;
1	§2yu1mq9ucqpzx ¦ines ¦varga
2	§2vzfmvi4zbqha ¦tomas ¦oberg
4	§ltzbcubu28y7 ¦佐 ¦藤 ¦· ¦凪
5	§1poo66xs6fs45 ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦актёр
6	§2soojgydsv07g ¦wren ¦adeyemi
7	§3qomjl0p1rbvz ¦pia ¦lund
\.


--
-- Data for Name: actors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.actors (id, name, name_key, name_full, birth_year, film_count, version, created_at, updated_at) FROM stdin;
1	Inès Varga	ines varga	\N	1961	2	1	1798226418	1798226418
4	佐藤 凪	佐藤 凪	\N	1988	1	1	1798226418	1798226418
5	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя актёр	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя актёр	\N	1	1	1798226418	1798226418
6	Wren Adeyemi	wren adeyemi	\N	\N	1	1	1798226419	1798226419
2	Tomas Øberg	tomas oberg	\N	\N	2	1	1798226418	1798226418
7	Pia Lund	pia lund	\N	\N	0	1	1798226420	1798226420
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

COPY public.changes (seq, made_at, resource, record_id, action, old_values, new_values) FROM stdin;
1	4953986418	studios	1	created	\N	{"id":1,"name":"Lanterne Dorée","country":"France","foundedYear":1921,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
31	4953986418	films	6	linked	\N	{"relationship":"characters","id":5,"link":{"billing":1}}
37	4953986419	\N	\N	imported	\N	\N
2	4953986418	studios	2	created	\N	{"id":2,"name":"Ōkami 動画","country":"日本","foundedYear":1974,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
3	4953986418	studios	3	created	\N	{"id":3,"name":"Gone Tomorrow","country":null,"foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
4	4953986418	studios	4	created	\N	{"id":4,"name":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя один","country":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
5	4953986418	films	1	created	\N	{"id":1,"title":"L’Été des cerfs-volants","originalTitle":"Straße der Drachen","releaseYear":1994,"releaseDate":"1995-02-28","imdbId":"tt9900001","runtimeMinutes":97,"rating":7.25,"contentRating":"PG","status":"released","director":"Maëlle Quéré","overview":"A clockmaker flies kites 🪁.\\nNobody asks why.","genres":["Drama","Comédie"],"studioId":1,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":{"posterUrl":"https://example.com/été.jpg","backdropUrl":"http://example.com/wide.jpg"}}
6	4953986418	characters	1	created	\N	{"id":1,"name":"Odile","voiceActor":"Inès Varga","description":"She keeps the kites.","filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
7	4953986418	characters	2	created	\N	{"id":2,"name":"Bruno","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
8	4953986418	films	1	linked	\N	{"relationship":"characters","id":1,"link":{"billing":1}}
9	4953986418	films	1	linked	\N	{"relationship":"characters","id":2,"link":{"billing":2}}
10	4953986418	actors	1	created	\N	{"id":1,"name":"Inès Varga","birthYear":1961,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
11	4953986418	actors	2	created	\N	{"id":2,"name":"Tomas Øberg","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
12	4953986418	films	1	linked	\N	{"relationship":"cast","id":1,"link":{"billing":5,"role":"Odile"}}
13	4953986418	films	1	linked	\N	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}
14	4953986418	films	2	created	\N	{"id":2,"title":"The Clockmaker Returns","originalTitle":null,"releaseYear":2003,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":10,"contentRating":null,"status":"inProduction","director":"Maëlle Quéré","overview":null,"genres":["Drama"],"studioId":1,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":null}
15	4953986418	films	2	linked	\N	{"relationship":"characters","id":1,"link":{"billing":1}}
16	4953986418	films	2	linked	\N	{"relationship":"cast","id":1,"link":{"billing":1,"role":"Odile / Narrator"}}
17	4953986418	films	3	created	\N	{"id":3,"title":"Lost Reel","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":null}
18	4953986418	characters	3	created	\N	{"id":3,"name":"Ghost","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
19	4953986418	films	3	linked	\N	{"relationship":"characters","id":3,"link":{"billing":1}}
20	4953986418	actors	3	created	\N	{"id":3,"name":"Nobody","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
21	4953986418	films	3	linked	\N	{"relationship":"cast","id":3,"link":{"billing":1,"role":null}}
52	4953986421	films	11	linked	\N	{"relationship":"characters","id":6,"link":{"billing":1}}
22	4953986418	films	4	created	\N	{"id":4,"title":"霧の灯台","originalTitle":null,"releaseYear":2003,"releaseDate":"2003-07-19","imdbId":null,"runtimeMinutes":null,"rating":0,"contentRating":null,"status":"announced","director":null,"overview":null,"genres":["アニメ","Drama"],"studioId":2,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":{"posterUrl":"https://example.com/kiri.jpg","backdropUrl":null}}
23	4953986418	characters	4	created	\N	{"id":4,"name":"ミナ","voiceActor":"佐藤 凪","description":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
24	4953986418	films	4	linked	\N	{"relationship":"characters","id":4,"link":{"billing":1}}
25	4953986418	actors	4	created	\N	{"id":4,"name":"佐藤 凪","birthYear":1988,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
26	4953986418	films	4	linked	\N	{"relationship":"cast","id":4,"link":{"billing":1,"role":null}}
27	4953986418	films	4	linked	\N	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}
28	4953986418	films	5	created	\N	{"id":5,"title":"Clockmaker","originalTitle":"Café","releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":"cancelled","director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":null}
29	4953986418	films	6	created	\N	{"id":6,"title":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя два","originalTitle":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","status":null,"director":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","overview":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя конец","genres":["Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя жанр"],"studioId":4,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":{"posterUrl":null,"backdropUrl":"https://example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.jpg"}}
30	4953986418	characters	5	created	\N	{"id":5,"name":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя роль","voiceActor":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","description":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя","filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
32	4953986418	actors	5	created	\N	{"id":5,"name":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя актёр","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z"}
33	4953986418	films	6	linked	\N	{"relationship":"cast","id":5,"link":{"billing":1,"role":"Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя"}}
34	4953986418	films	7	created	\N	{"id":7,"title":"=Sum, \\"quoted\\" 100%","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":0,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":3,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":null}
35	4953986418	films	8	created	\N	{"id":8,"title":"Paper Moons","originalTitle":null,"releaseYear":1961,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":6.1,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":null}
36	4953986418	films	9	created	\N	{"id":9,"title":"Paper Moons","originalTitle":null,"releaseYear":1988,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":6.1,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","artwork":null}
38	4953986419	films	2	updated	{"runtimeMinutes":null,"artwork":null}	{"runtimeMinutes":121,"artwork":{"posterUrl":"https://example.com/2.jpg","backdropUrl":null}}
39	4953986419	films	1	linked	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	{"relationship":"cast","id":2,"link":{"billing":2,"role":"Bruno"}}
40	4953986419	films	2	linked	\N	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}
41	4953986419	films	2	unlinked	{"relationship":"cast","id":2,"link":{"billing":2,"role":null}}	\N
42	4953986419	films	3	deleted	{"id":3,"title":"Lost Reel","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":null,"characterCount":1,"castCount":1,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","characters":[{"id":3,"link":{"billing":1}}],"cast":[{"id":3,"link":{"billing":1,"role":null}}],"artwork":null}	\N
43	4953986419	characters	3	deleted	{"id":3,"name":"Ghost","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","films":[]}	\N
44	4953986420	actors	3	deleted	{"id":3,"name":"Nobody","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","films":[]}	\N
45	4953986420	films	7	updated	{"studioId":3}	{"studioId":null}
46	4953986420	studios	3	deleted	{"id":3,"name":"Gone Tomorrow","country":null,"foundedYear":null,"filmCount":1,"version":1,"createdAt":"2026-12-25T19:20:18Z","updatedAt":"2026-12-25T19:20:18Z","films":[{"id":7}]}	\N
47	4953986420	actors	7	created	\N	{"id":7,"name":"Pia Lund","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:20Z","updatedAt":"2026-12-25T19:20:20Z"}
48	4953986421	studios	5	created	\N	{"id":5,"name":"Quiet Harbour","country":"Ísland","foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z"}
49	4953986421	studios	6	created	\N	{"id":6,"name":"Last","country":null,"foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z"}
50	4953986421	films	11	created	\N	{"id":11,"title":"Last","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":6,"characterCount":0,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z","artwork":null}
51	4953986421	characters	6	created	\N	{"id":6,"name":"Last","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z"}
53	4953986421	actors	8	created	\N	{"id":8,"name":"Last","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z"}
54	4953986421	actors	8	deleted	{"id":8,"name":"Last","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z","films":[]}	\N
55	4953986421	films	11	deleted	{"id":11,"title":"Last","originalTitle":null,"releaseYear":null,"releaseDate":null,"imdbId":null,"runtimeMinutes":null,"rating":null,"contentRating":null,"status":null,"director":null,"overview":null,"genres":[],"studioId":6,"characterCount":1,"castCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z","characters":[{"id":6,"link":{"billing":1}}],"cast":[],"artwork":null}	\N
56	4953986421	characters	6	deleted	{"id":6,"name":"Last","voiceActor":null,"description":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z","films":[]}	\N
57	4953986421	studios	6	deleted	{"id":6,"name":"Last","country":null,"foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z","films":[]}	\N
\.


--
-- Data for Name: character_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.character_search (rowid, document) FROM stdin;
1	§2943rhiejspp9 ¦odile ¬ ines varga
2	§sqic65mbemrs ¦bruno
4	§29honjduv59lx ¦ミ ¦ナ ¬ 佐 藤 · 凪
5	§33u4e5fde88kc ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦роль ¬ очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя
\.


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.characters (id, name, name_key, name_full, voice_actor, voice_actor_key, voice_actor_full, description, description_full, film_count, version, created_at, updated_at) FROM stdin;
2	Bruno	bruno	\N	\N	\N	\N	\N	\N	1	1	1798226418	1798226418
1	Odile	odile	\N	Inès Varga	ines varga	\N	She keeps the kites.	she keeps the kites.	2	1	1798226418	1798226418
4	ミナ	ミナ	\N	佐藤 凪	佐藤 凪	\N	\N	\N	1	1	1798226418	1798226418
5	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя роль	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя роль	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	1	1	1798226418	1798226418
\.


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.counters (name, value) FROM stdin;
forgotten	0
studios	6
films	11
characters	6
actors	8
changes	57
\.


--
-- Data for Name: film_cast; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_cast (film_id, billing, actor_id, role) FROM stdin;
1	5	1	Odile
2	1	1	Odile / Narrator
4	1	4	\N
4	2	2	\N
6	1	5	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя
10	1	6	\N
1	2	2	Bruno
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
-- Data for Name: film_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.film_search (rowid, document) FROM stdin;
1	§evtjprl36h2m ¦l ¦ete ¦des ¦cerfs ¦volants §k5g1ci38skix ¦strasse ¦der ¦drachen ¬ a clockmaker flies kites nobody asks why
2	§2go1ba1pol7t3 ¦the ¦clockmaker ¦returns
4	§3bsqpxl90uljf ¦霧 ¦の ¦灯 ¦台
5	§17iskli2nx953 ¦clockmaker §lca1qf8zttfd ¦cafe
6	§3701btuu2eil ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦два §52k2dfbgxd2d ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¬ очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя конец
7	§1zjr4umc1r416 ¦sum ¦quoted ¦100
8	§1nlsemyc445kq ¦paper ¦moons
9	§1nlsemyc445kq ¦paper ¦moons
10	§18o826397435 ¦salt ¦orchard
\.


--
-- Data for Name: films; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.films (id, title, title_key, title_full, original_title, original_title_key, original_title_full, release_year, release_date, imdb_id, runtime_minutes, rating, content_rating, content_rating_key, content_rating_full, status, director, director_key, director_full, overview, overview_full, genres, studio_id, character_count, cast_count, version, created_at, updated_at) FROM stdin;
1	L’Été des cerfs-volants	l'ete des cerfs-volants	\N	Straße der Drachen	strasse der drachen	\N	1994	1995-02-28	tt9900001	97	7.25	PG	pg	\N	released	Maëlle Quéré	maelle quere	\N	A clockmaker flies kites 🪁.\nNobody asks why.	a clockmaker flies kites 🪁. nobody asks why.	["Drama","Comédie"]	1	2	2	2	1798226418	1798226419
4	霧の灯台	霧の灯台	\N	\N	\N	\N	2003	2003-07-19	\N	\N	0	\N	\N	\N	announced	\N	\N	\N	\N	\N	["アニメ","Drama"]	2	1	2	1	1798226418	1798226418
5	Clockmaker	clockmaker	\N	Café	cafe	\N	\N	\N	\N	\N	\N	\N	\N	\N	cancelled	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798226418	1798226418
2	The Clockmaker Returns	the clockmaker returns	\N	\N	\N	\N	2003	\N	\N	121	10	\N	\N	\N	inProduction	Maëlle Quéré	maelle quere	\N	\N	\N	["Drama"]	1	1	1	4	1798226418	1798226419
6	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя два	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя два	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	\N	\N	\N	\N	\N	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	\N	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя конец	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя конец	["Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя жанр"]	4	1	1	1	1798226418	1798226418
8	Paper Moons	paper moons	\N	\N	\N	\N	1961	\N	\N	\N	6.1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798226418	1798226418
9	Paper Moons	paper moons	\N	\N	\N	\N	1988	\N	\N	\N	6.1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	1	1798226418	1798226418
10	Salt Orchard	salt orchard	\N	\N	\N	\N	2015	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	["Western","Drama"]	\N	0	1	1	1798226419	1798226419
7	=Sum, "quoted" 100%	=sum, "quoted" 100%	\N	\N	\N	\N	\N	\N	\N	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0	0	2	1798226418	1798226420
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.migrations (version, name, applied_at) FROM stdin;
1	create the catalog	1798226417
\.


--
-- Data for Name: relationship_rules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.relationship_rules (name, delete_rule, minimum, maximum) FROM stdin;
film.characters	cascade	0	4
character.films	nullify	1	\N
actor.films	deny	0	\N
\.


--
-- Data for Name: stored_answers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stored_answers (name, created_at, fingerprint, head, body) FROM stdin;
:without-api-key	4953986420	3ec9aa5f7a613c7a3658282b8106814afe9fc9e7e7622dad8687282577a0e651	{"status":201,"headers":{"Content-Type":"application/json","ETag":"\\"1-f2ddc01b5ce2316\\"","Location":"/v1/actors/7"}}	{"id":7,"name":"Pia Lund","birthYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:20Z","updatedAt":"2026-12-25T19:20:20Z"}\n
a063031a5218ab18:with-api-key	4953986421	7a27103d4cd1135cd0ccfc581907eefec2cf688262b1fdae338da1db3e6ac3c4	{"status":201,"headers":{"Content-Type":"application/json","ETag":"\\"1-2981fd4ffb6f6f0\\"","Location":"/v1/studios/5"}}	{"id":5,"name":"Quiet Harbour","country":"Ísland","foundedYear":null,"filmCount":0,"version":1,"createdAt":"2026-12-25T19:20:21Z","updatedAt":"2026-12-25T19:20:21Z","films":{"data":[],"next":null,"total":0}}\n
\.


--
-- Data for Name: studio_search; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.studio_search (rowid, document) FROM stdin;
1	§11x5cveevj658 ¦lanterne ¦doree
2	§3sib14ym1tyht ¦okami ¦動 ¦画
4	§3towk0k7vyr67 ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦очень ¦длинное ¦имя ¦один
5	§3al6109gx6vtg ¦quiet ¦harbour
\.


--
-- Data for Name: studios; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.studios (id, name, name_key, name_full, country, country_key, country_full, founded_year, film_count, version, created_at, updated_at) FROM stdin;
1	Lanterne Dorée	lanterne doree	\N	France	france	\N	1921	2	1	1798226418	1798226418
2	Ōkami 動画	okami 動画	\N	日本	日本	\N	1974	1	1	1798226418	1798226418
4	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя один	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя один	Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя Очень длинное имя	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень дли	очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя очень длинное имя	\N	1	1	1798226418	1798226418
5	Quiet Harbour	quiet harbour	\N	Ísland	island	\N	\N	0	1	1798226421	1798226421
\.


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
-- Name: counters counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);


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
-- Name: film_genres film_genres_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_genres
    ADD CONSTRAINT film_genres_pkey PRIMARY KEY (film_id, "position");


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
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: relationship_rules relationship_rules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.relationship_rules
    ADD CONSTRAINT relationship_rules_pkey PRIMARY KEY (name);


--
-- Name: stored_answers stored_answers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_answers
    ADD CONSTRAINT stored_answers_pkey PRIMARY KEY (name);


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
-- Name: actor_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actor_search_tokens_idx ON public.actor_search USING gin (tokens);


--
-- Name: actors_name_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actors_name_key_id_idx ON public.actors USING btree (name_key, id);


--
-- Name: changes_record_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_record_id_seq_idx ON public.changes USING btree (record_id, seq);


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
-- Name: film_cast_film_id_billing_actor_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_cast_film_id_billing_actor_id_idx ON public.film_cast USING btree (film_id, billing, actor_id);


--
-- Name: film_characters_film_id_billing_character_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_characters_film_id_billing_character_id_idx ON public.film_characters USING btree (film_id, billing, character_id);


--
-- Name: film_genres_value_key_film_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_genres_value_key_film_id_idx ON public.film_genres USING btree (value_key, film_id);


--
-- Name: film_search_tokens_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX film_search_tokens_idx ON public.film_search USING gin (tokens);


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
-- Name: stored_answers_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX stored_answers_created_at_idx ON public.stored_answers USING btree (created_at);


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
-- Name: artwork artwork_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.artwork
    ADD CONSTRAINT artwork_id_fkey FOREIGN KEY (id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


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
-- Name: film_genres film_genres_film_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.film_genres
    ADD CONSTRAINT film_genres_film_id_fkey FOREIGN KEY (film_id) REFERENCES public.films(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: films films_studio_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.films
    ADD CONSTRAINT films_studio_id_fkey FOREIGN KEY (studio_id) REFERENCES public.studios(id) DEFERRABLE INITIALLY DEFERRED;


--
-- PostgreSQL database dump complete
--


