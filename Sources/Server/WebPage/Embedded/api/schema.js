import { request } from "./api.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/**
 * Each resource as `/v1/schema` describes it, by its name.
 * @type {Map<string, JSONObject>}
 */
export const resources = new Map();

/** @type {() => Promise<void>} */
export async function loadSchema() {
  const schema = await request({ path: "/v1/schema" });
  resources.clear();
  for (const [name, resource] of Object.entries(schema.resources)) resources.set(name, resource);
}

/** @type {(resource: string) => [string, JSONObject][]} */
export const fieldsOf = (resource) => Object.entries(resources.get(resource)?.fields ?? {});

/** @type {(resource: string) => [string, JSONObject][]} */
export const relationshipsOf = (resource) => Object.entries(resources.get(resource)?.relationships ?? {});

/**
 * Whether each record of a resource belongs to a user.
 * @type {(resource: string) => boolean}
 */
export const isOwned = (resource) => Boolean(resources.get(resource)?.owned);

/** @type {(relationship: JSONObject) => boolean} */
export const isToMany = (relationship) => relationship.kind.endsWith("ToMany");

/**
 * Whether links are made from this side. A link between the catalog and an owned record is made from the owned one.
 * @type {(resource: string, relationship: JSONObject) => boolean}
 */
export const isWritable = (resource, { readOnly, to }) => !readOnly && (isOwned(resource) || !isOwned(to));

/**
 * The relationships to one record of a resource, which leaves out a record's user, and parts such as a film's artwork.
 * @type {(resource: string) => [string, JSONObject][]}
 */
export const parentsOf = (resource) => relationshipsOf(resource).filter(([, each]) => !isToMany(each) && resources.has(each.to));

/**
 * The name of the field that stands for a record, if the resource has one.
 * @type {(resource: string) => string | undefined}
 */
export const labelOf = (resource) => resources.get(resource)?.label ?? undefined;

/**
 * The to-one relationship that stands for a record which has no label, such as a viewing's film.
 * @type {(resource: string) => [string, JSONObject] | undefined}
 */
export function mainLinkOf(resource) {
  const parents = labelOf(resource) ? [] : parentsOf(resource).filter(([, { to }]) => labelOf(to));
  return parents.find(([, { required }]) => required) ?? parents[0];
}

/**
 * The `include` without which a record cannot be named. It is empty if the resource has a label.
 * @type {(resource: string) => string}
 */
export const namingInclude = (resource) => mainLinkOf(resource)?.[0] ?? "";

/**
 * The include of a relationship, with what its records need to be named.
 * @type {(name: string, target: string) => string}
 */
export const withNaming = (name, target) => [name, namingInclude(target)].filter(Boolean).join(".");
