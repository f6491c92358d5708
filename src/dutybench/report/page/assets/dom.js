// Making elements. Strings become text nodes, so nothing from a run is ever read as markup.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value != null) node.setAttribute(name, value);
  node.append(...children.filter((child) => child != null));
  return node;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const hashOf = (fields) =>
  "#" + new URLSearchParams(Object.entries(fields).filter(([, value]) => value != null && value !== ""));
const titleOf = (name) => name.replace("msr", "MSR").replaceAll("_", " ");
