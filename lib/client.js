// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// ui/index.tsx
var index_exports = {};
__export(index_exports, {
  apply: () => apply
});
module.exports = __toCommonJS(index_exports);

// ui/state/app.ts
var import_react = require("react");

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list3 = [...new Set(values$1)];
  if (list3.length > 1) return `(${list3.join(` ${separator} `)})`;
  return list3[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ValiError = class extends Error {
  /**
  * Creates a Valibot error with useful information.
  *
  * @param issues The error issues.
  */
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else throw error;
      }
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function readonly() {
  return {
    kind: "transformation",
    type: "readonly",
    reference: readonly,
    async: false,
    "~run"(dataset) {
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
function assert(schema, input) {
  const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
  if (issues) throw new ValiError(issues);
}
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function fallback(schema, fallback$1) {
  return _standardSchema({
    ...schema,
    fallback: fallback$1,
    "~run"(dataset, config$1) {
      const outputDataset = schema["~run"](dataset, config$1);
      return outputDataset.issues ? {
        typed: true,
        value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
      } : outputDataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function custom(check$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "custom",
    reference: custom,
    expects: "unknown",
    async: false,
    check: check$1,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.check(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function function_(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "function",
    reference: function_,
    expects: "Function",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "function") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function map(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "map",
    reference: map,
    expects: "Map",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input instanceof Map) {
        dataset.typed = true;
        dataset.value = /* @__PURE__ */ new Map();
        for (const [inputKey, inputValue] of input) {
          const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
          if (keyDataset.issues) {
            const pathItem = {
              type: "map",
              origin: "key",
              input,
              key: inputKey,
              value: inputValue
            };
            for (const issue of keyDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = keyDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
          if (valueDataset.issues) {
            const pathItem = {
              type: "map",
              origin: "value",
              input,
              key: inputKey,
              value: inputValue
            };
            for (const issue of valueDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = valueDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
          dataset.value.set(keyDataset.value, valueDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
          const entryValue = input[entryKey];
          const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
          if (keyDataset.issues) {
            const pathItem = {
              type: "object",
              origin: "key",
              input,
              key: entryKey,
              value: entryValue
            };
            for (const issue of keyDataset.issues) {
              issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = keyDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
          if (valueDataset.issues) {
            const pathItem = {
              type: "object",
              origin: "value",
              input,
              key: entryKey,
              value: entryValue
            };
            for (const issue of valueDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = valueDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
          if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues) break;
          }
        };
        parseOptions(this, /* @__PURE__ */ new Set([this.key]));
        if (outputDataset) return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
function parse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues) throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/util/errors.ts
var Shutdown = object({ reason: object({ code: literal("shutting-down") }) });

// src/util/text.ts
var graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
function matches(query, ...fields2) {
  const wanted = query?.trim().toLowerCase();
  return !wanted || fields2.some((field) => field?.toLowerCase().includes(wanted));
}
function isoTime(time) {
  return new Date(time).toISOString();
}

// src/protocol/reasons/table.ts
function schemaOf(table) {
  const options = Object.entries(table).map(
    ([code, entries]) => Object.keys(entries).length > 0 ? object({ code: literal(code), params: object(entries) }) : object({ code: literal(code) })
  );
  return variant("code", options);
}
var Few = object({ names: pipe(array(string()), readonly()), more: number() });

// src/protocol/reasons/endings.ts
var COMMAND_ENDINGS = {
  exited: { exitCode: number() },
  "timed-out": {},
  "timed-out-after": { seconds: number() },
  /** A signal from outside DSH ended the command. */
  killed: {},
  /** DSH stopped the command. */
  stopped: {},
  /** A restart cut the command off. */
  interrupted: {},
  "in-background": {},
  "did-not-run": {},
  unknown: {}
};
var CommandEnding = schemaOf(COMMAND_ENDINGS);

// src/protocol/reasons/causes.ts
var IncludeFlaw = picklist(["not-text", "pattern", "too-large", "link"]);
var CAUSES = {
  /** Words that cannot be translated, such as an error from DSH or a note that an earlier release stored. */
  verbatim: { text: string() },
  "git-failed": { command: string(), timedOut: boolean(), output: string() },
  "repository-gone": { path: string() },
  "branch-gone": { branch: string() },
  "branch-changed": { branch: string() },
  "branch-checked-out": { branch: string(), path: string() },
  "folder-not-committed": { folder: string(), target: string() },
  "include-unusable": { flaw: IncludeFlaw, detail: string() },
  "setup-failed": { command: string(), ended: CommandEnding, output: string(), log: optional(string()) },
  "name-unreadable": { path: string() },
  "conflict-unresolved": { files: Few },
  "no-preset-for-worker": {},
  "no-preset-for-successor": {},
  "no-folder-for-successor": {}
};
var Cause = schemaOf(CAUSES);

// src/wording/voices.ts
function listOf({ names, more }) {
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}
function chineseListOf({ names, more }) {
  return names.join("、") + (more > 0 ? ` 及另外 ${more} 个` : "");
}
function lackOf(members2) {
  return {
    en: `this DSH has no usable ${new Intl.ListFormat("en", { type: "disjunction" }).format(members2)}`,
    zh: `此 DSH 没有可用的 ${members2.join("、")}`
  };
}

// src/wording/causes.ts
function includeFlaw(flaw, detail) {
  return {
    "not-text": {
      model: "it is not a plain UTF-8 text file of at most 20 kB",
      zh: "它不是 20 kB 以内的普通 UTF-8 文本文件"
    },
    pattern: {
      model: `the line \`${detail}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,
      zh: `\`${detail}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`
    },
    "too-large": {
      model: `it names more than 200 MB or 5,000 files, among them ${detail}`,
      zh: `它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${detail}`
    },
    link: {
      model: `it names ${detail}, which is a link out of the repository`,
      zh: `它指定的 ${detail} 是指向仓库之外的链接`
    }
  }[flaw];
}
var CAUSE_WORDING = {
  verbatim: ({ text: text6 }) => ({ model: text6, zh: text6 }),
  "git-failed": ({ command, timedOut, output }) => ({
    model: `git ${command} ${timedOut ? "timed out" : "failed"}: ${output}`,
    zh: `git ${command} ${timedOut ? "超时" : "失败"}：${output}`
  }),
  "repository-gone": ({ path }) => ({
    model: `${path} is no longer a git repository`,
    zh: `${path} 已不再是 git 仓库`
  }),
  "branch-gone": ({ branch }) => ({
    model: `the target branch ${branch} was renamed or deleted, and must be there under that name`,
    zh: `目标分支 ${branch} 已被重命名或删除，需要恢复为该名称`
  }),
  "branch-changed": ({ branch }) => ({
    model: `somebody else has committed to the task's branch ${branch}, which must be renamed so that those commits are not lost`,
    zh: `有人向任务的分支 ${branch} 提交过，需要先重命名该分支，以免丢失这些提交`
  }),
  "branch-checked-out": ({ branch, path }) => ({
    model: `the task's branch ${branch} is checked out in ${path}, which must switch to another branch`,
    zh: `任务的分支 ${branch} 正在 ${path} 中被检出，需要先切换到其他分支`
  }),
  "folder-not-committed": ({ folder, target }) => ({
    model: `${folder} is not a committed folder of ${target}, so a worktree does not have it.`,
    zh: `${folder} 不是 ${target} 中已提交的文件夹，因此 worktree 中没有它。`
  }),
  "include-unusable": ({ flaw, detail }) => ({
    model: `.worktreeinclude cannot be used: ${includeFlaw(flaw, detail).model}`,
    zh: `无法使用 .worktreeinclude：${includeFlaw(flaw, detail).zh}`
  }),
  "setup-failed": ({ command, ended, output, log }, voicesOf2) => ({
    model: `the set-up \`${command}\` failed (${voicesOf2(ended).model}), before any worker or check ran. ${log ? `All of its output is in ${log}. ` : ""}It printed:
${output}`,
    zh: `准备命令 \`${command}\` 失败（${voicesOf2(ended).zh}），执行会话和检查都还没有运行。${log ? `完整输出见 ${log}。` : ""}它的输出：
${output}`
  }),
  "name-unreadable": ({ path }) => ({
    model: `the name of ${path} is not UTF-8, and must be changed`,
    zh: `${path} 的文件名不是 UTF-8，需要重命名`
  }),
  "conflict-unresolved": ({ files }) => ({
    model: `conflict markers are left in ${listOf(files)}`,
    zh: `${chineseListOf(files)} 中仍有冲突标记`
  }),
  "no-preset-for-worker": () => ({
    model: "No permission preset is as narrow as this Leader's, so no worker can be made for it.",
    zh: "没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"
  }),
  "no-preset-for-successor": () => ({
    model: "no permission preset is as narrow as this session's",
    zh: "没有哪个权限预设与本会话的权限同样严格"
  }),
  "no-folder-for-successor": () => ({ model: "this session has no working directory", zh: "本会话没有工作目录" })
};

// src/wording/endings.ts
var ENDING_WORDING = {
  exited: ({ exitCode }) => ({ model: `exit ${exitCode}`, zh: `退出码 ${exitCode}` }),
  "timed-out": () => ({ model: "timed out", zh: "超时" }),
  "timed-out-after": ({ seconds }) => ({ model: `timed out after ${seconds} s`, zh: `${seconds} 秒后超时` }),
  killed: () => ({ model: "killed", zh: "被终止" }),
  stopped: () => ({ model: "stopped", zh: "已停止" }),
  interrupted: () => ({ model: "interrupted", zh: "被重启打断" }),
  "in-background": () => ({ model: "running in the background", zh: "后台运行中" }),
  "did-not-run": () => ({ model: "did not run", zh: "未运行" }),
  unknown: () => ({ model: "unknown", zh: "结果未知" })
};

// src/wording/findings.ts
function teamStays(names) {
  return {
    model: `This session's Agent Teams team (${names}) cannot move: its teammates stop, and its task list stays here.`,
    zh: `本会话的 Agent Teams 团队（${names}）无法交接：队友会停止，团队的任务列表留在原会话。`
  };
}
var DAMAGE_IN_CHINESE = { gone: "已不存在", incomplete: "不完整", emptied: "已被清空" };
var FINDING_WORDING = {
  "checkout-remade": ({ damage, hadUnsavedWork, lost }) => {
    const isNamed = lost.names.length > 0;
    const [loss, lossInChinese] = hadUnsavedWork ? [
      `Unsaved deletions were undone, and other unsaved work may be lost${isNamed ? `, as that in ${listOf(lost)} is` : ""}.`,
      `未保存的删除已撤销，其他未保存的改动可能已丢失${isNamed ? `，已知丢失的有 ${chineseListOf(lost)}` : ""}。`
    ] : ["Nothing was lost.", "没有丢失任何内容。"];
    return {
      model: `The worktree was ${damage}, and was made again from its saved work and the files that survived. ${loss}`,
      zh: `worktree ${DAMAGE_IN_CHINESE[damage]}，已根据保存的改动和幸存的文件重建。${lossInChinese}`
    };
  },
  "changed-nothing": () => ({ model: "The task changed nothing.", zh: "该任务没有任何改动。" }),
  "fails-as-it-was": ({ files, ended }, voicesOf2) => ({
    model: `The task changed tests or what the check runs: ${listOf(files)}. With those as they were, the check fails (${voicesOf2(ended).model}).`,
    zh: `该任务改动了测试或检查所运行的内容：${chineseListOf(files)}。将它们还原后，检查未通过（${voicesOf2(ended).zh}）。`
  }),
  "hook-refused": ({ ended, output }, voicesOf2) => ({
    model: `The repository's pre-commit hook refuses the commit (${voicesOf2(ended).model}). ${output}`.trim(),
    zh: `仓库的 pre-commit 钩子拒绝了该提交（${voicesOf2(ended).zh}）。${output}`
  }),
  "not-reviewed": ({ cause }, voicesOf2) => ({
    model: `The work could not be tried with the earlier tests or the pre-commit hook: ${voicesOf2(cause).model}`,
    zh: `无法用原有测试或 pre-commit 钩子检验这些改动：${voicesOf2(cause).zh}`
  }),
  "left-out-key": () => ({ model: "looks like a key", zh: "像是密钥" }),
  "left-out-large": () => ({ model: "over 5 MB", zh: "超过 5 MB" }),
  "left-out-link": () => ({ model: "links out of the tree", zh: "链接到工作树之外" }),
  "left-out-cache": () => ({ model: "a tool's cache", zh: "工具的缓存" }),
  "left-out-repository": () => ({ model: "a submodule or another repository", zh: "子模块或另一个仓库" }),
  "left-out-check": () => ({ model: "written by the check", zh: "由检查写入" }),
  "left-out-setup": () => ({ model: "written by the set-up", zh: "由准备命令写入" }),
  "nothing-ran": () => ({
    model: "Nothing ran: the worker executed no command, so it ran no test.",
    zh: "没有运行任何命令，因此也没有运行测试。"
  }),
  "unread-powershell": () => ({
    model: "Some commands are PowerShell that is not read, so what they ran and changed is unknown.",
    zh: "部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"
  }),
  "no-test-run": () => ({
    model: "None of the worker's commands looks like a test run.",
    zh: "运行过的命令中，没有一条像是测试。"
  }),
  "last-run-unknown": ({ command }) => ({
    model: `The last run of \`${command}\` has no ending that is known, so it does not count as passed.`,
    zh: `\`${command}\` 的最后一次运行结果未知，不能算作通过。`
  }),
  "last-run-failed": ({ command, ended }, voicesOf2) => ({
    model: `The last run of \`${command}\` failed (${voicesOf2(ended).model}).`,
    zh: `\`${command}\` 的最后一次运行失败（${voicesOf2(ended).zh}）。`
  }),
  "last-run-unfinished": ({ command, ended }, voicesOf2) => ({
    model: `The last run of \`${command}\` did not get to its end (${voicesOf2(ended).model}).`,
    zh: `\`${command}\` 的最后一次运行没有跑完（${voicesOf2(ended).zh}）。`
  }),
  "exit-of-later-part": ({ command }) => ({
    model: `The exit 0 of \`${command}\` is that of a later part of the line, not of the tests.`,
    zh: `\`${command}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`
  }),
  "changed-after-run": ({ files }) => ({
    model: `Files changed after the last run: ${files}.`,
    zh: `最后一次运行之后又改动了：${files}。`
  }),
  "still-in-background": ({ command }) => ({
    model: `\`${command}\` is still running in the background, as far as the log shows.`,
    zh: `据日志所示，\`${command}\` 仍在后台运行。`
  }),
  "worked-elsewhere": ({ folder }) => ({
    model: `The worker also worked in ${folder}, which is no part of the task's folder.`,
    zh: `执行会话还在 ${folder} 中工作过，该位置不属于任务的文件夹。`
  }),
  "person-steered": ({ messages }) => ({
    model: `The person sent the worker ${messages} message(s) during this task.`,
    en: `You sent the worker ${messages} ${messages === 1 ? "message" : "messages"} during this task.`,
    zh: `任务期间，你向执行会话发送了 ${messages} 条消息。`
  }),
  "team-stays": ({ names }) => teamStays(names),
  "summary-by-agent": () => ({ model: "Summary, written by the previous agent", zh: "摘要（由上一个智能体撰写）" }),
  "summary-from-log": () => ({ model: "Summary, built from the log", zh: "摘要（根据日志生成）" })
};

// src/protocol/reasons/mail.ts
var HOLDS = {
  "held-moving": {},
  "held-interrupted": {},
  "held-stopped": {},
  "held-refused": {},
  "held-archived": {},
  "held-offline": {},
  "held-idle": {}
};
var DISCARDS = {
  "target-gone": {},
  "target-archived": {},
  "removed-from-queue": {},
  verbatim: CAUSES.verbatim
};
var Discard = schemaOf(DISCARDS);

// src/wording/mail.ts
var MAIL_WORDING = {
  "held-moving": () => ({
    model: "The session is handing off. This goes to its successor.",
    zh: "该会话正在交接，任务将交给接手的会话。"
  }),
  "held-interrupted": () => ({
    model: "The session was interrupted by a restart. This waits until the person continues it or writes there.",
    en: "The session was interrupted by a restart. This waits until you continue it or write there.",
    zh: "该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"
  }),
  "held-stopped": () => ({
    model: "The person stopped the session. This waits until they write there.",
    en: "You stopped the session. This waits until you write there.",
    zh: "你停止了该会话。你在其中发消息后，任务才会开始。"
  }),
  "held-refused": () => ({
    model: "The session twice started a turn and did not take this. It waits until the person writes there.",
    en: "The session twice started a turn and did not take this. It waits until you write there.",
    zh: "该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"
  }),
  "held-archived": () => ({
    model: "The session is archived. This waits until the person brings it back.",
    en: "The session is archived. This waits until you bring it back.",
    zh: "该会话已归档。你取消归档后，任务才会开始。"
  }),
  "held-offline": () => ({
    model: "The session is not loaded. This waits until the person opens it.",
    en: "The session is not loaded. This waits until you open it.",
    zh: "该会话未加载。你打开它后，任务才会开始。"
  }),
  "held-idle": () => ({
    model: "The session is idle, and inject does not wake it. This waits for its next turn.",
    zh: "该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"
  }),
  "target-gone": () => ({ model: "The session no longer exists.", zh: "该会话已不存在。" }),
  "target-archived": () => ({ model: "The session was archived.", zh: "该会话已归档。" }),
  "removed-from-queue": () => ({
    model: "The person removed it from the queue.",
    en: "You removed it from the queue.",
    zh: "你从队列中移除了它。"
  })
};

// src/wording/merges.ts
var MERGE_WORDING = {
  "merge-impossible": ({ cause }, voicesOf2) => ({
    model: `It cannot be merged now: ${voicesOf2(cause).model}.`,
    zh: `现在无法合并：${voicesOf2(cause).zh}。`
  }),
  "merge-worktree-in-use": () => ({
    model: "A session is at work in its worktree. Merge when it has finished.",
    zh: "有会话正在它的 worktree 中工作，请等其结束后再合并。"
  }),
  "merge-cut-off": ({ cause }, voicesOf2) => ({
    model: `The merge stopped while the main checkout's files were being replaced: ${voicesOf2(cause).model}. Merging again finishes it.`,
    zh: `替换主检出目录的文件时合并中断：${voicesOf2(cause).zh}。再次合并即可完成。`
  }),
  "merge-doubtful": ({ task, doubts }, voicesOf2) => {
    const all = (reader) => doubts.map((doubt) => voicesOf2(doubt)[reader]).join(" ");
    return {
      model: `It is doubtful. ${all("model")} Only the person can merge it, by typing /merge ${task}.`,
      en: `It is doubtful. ${all("en")} To merge it anyway, type /merge ${task}.`,
      zh: `结果存疑。${all("zh")}如仍要合并，请输入 /merge ${task}。`
    };
  },
  "merge-changed-since-card": () => ({
    model: "Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",
    en: "Its work or the doubts about it are not what the approval card showed, so it needs a new approval.",
    zh: "它的改动或存疑之处与审批卡片所示不同，需要重新审批。"
  }),
  "merge-conflict-sent-back": ({ target, files }) => ({
    model: `It conflicts with ${target} in ${listOf(files)}. Its worker is resolving that now. Merge again when its next report has come.`,
    zh: `与 ${target} 存在冲突：${chineseListOf(files)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`
  }),
  "merge-conflict": ({ target, files }) => ({
    model: `It conflicts with ${target} in ${listOf(files)}. Dispatch a new worktree task, which starts from the target as it is now, to make the change again.`,
    zh: `与 ${target} 存在冲突：${chineseListOf(files)}。目标分支未改动。`
  }),
  "merge-check-failed": ({ ended, files }, voicesOf2) => ({
    model: `The check failed on the merged result (${voicesOf2(ended).model}). The task changed ${listOf(files)}.`,
    zh: `合并结果未通过检查（${voicesOf2(ended).zh}）。目标分支未改动。`
  }),
  "merge-checkout-dirty": ({ files }) => ({
    model: `The main checkout has uncommitted changes in ${listOf(files)}. The person must commit them or put them aside.`,
    en: `The main checkout has uncommitted changes in ${listOf(files)}. You must commit them or put them aside.`,
    zh: `${chineseListOf(files)} 有未提交的改动，请先提交或暂存。目标分支未改动。`
  }),
  "merge-checkout-busy": () => ({
    model: "A merge, a cherry-pick or a revert is unfinished in the main checkout.",
    zh: "主检出目录中有未完成的 merge、cherry-pick 或 revert。"
  }),
  "merge-checkout-locked": ({ file }) => ({
    model: `Another git is at work in the main checkout, or has left its lock there: ${file}.`,
    zh: `另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${file}。`
  }),
  "merge-files-claimed": ({ files }) => ({
    model: `Another session has claimed ${listOf(files)}. Merge when it has finished.`,
    zh: `${chineseListOf(files)} 已被其他会话认领。目标分支未改动。`
  }),
  "merge-target-moved": ({ target }) => ({
    model: `${target} moved while the merge was checked. Call merge_task again.`,
    zh: `检查期间 ${target} 有了新提交，需要重新合并。目标分支未改动。`
  }),
  "kept-in-use": () => ({ model: "a session is still at work in it", zh: "仍有会话在其中工作" })
};

// src/wording/notices.ts
var NOTICE_WORDING = {
  "notice-continuing": () => ({ model: "Continuing after a restart", zh: "重启后继续" }),
  "notice-restart": () => ({ model: "A restart cut this session off", zh: "重启打断了此会话" }),
  "notice-task-cancelled": ({ task }) => ({ model: `Task ${task} was cancelled`, zh: `任务 ${task} 已取消` }),
  "notice-task-merged": ({ task }) => ({
    model: `The person merged task ${task}`,
    en: `You merged task ${task}`,
    zh: `你合并了任务 ${task}`
  }),
  "notice-files-free": ({ paths }) => ({ model: `Free now: ${paths}`, zh: `已空出：${paths}` }),
  "notice-claim-ended": ({ paths }) => ({ model: `Claim ended: ${paths}`, zh: `认领已结束：${paths}` }),
  "notice-others-at-work": ({ sessions }) => ({
    model: `${sessions} other session(s) at work here`,
    zh: `另有 ${sessions} 个会话在此工作`
  }),
  "notice-wrap-up": () => ({
    model: "The context is filling up: wrap up and hand off",
    zh: "上下文即将用满：请收尾并交接"
  }),
  "notice-handed-off": ({ successor }) => ({ model: `Handed off to ${successor}`, zh: `已交接给 ${successor}` })
};

// src/wording/phrases.ts
var OPEN_ITEMS = {
  stopped: { model: "the person stopped the work", en: "you stopped the work", zh: "你停止了这项工作" },
  "cut-short": { model: "the last turn was cut short", zh: "上一轮没有做完" },
  background: {
    model: "a restart cut off background work, which will not report",
    zh: "重启打断了后台工作，它不会再汇报"
  },
  "unknown-call": {
    model: "a restart cut off a call whose outcome is unknown, so check before repeating anything",
    zh: "重启打断了一个调用，结果未知，重做之前需先核实"
  }
};
var STANDARD_STEPS = {
  wait: {
    model: "Say briefly where things stand, and wait for the person.",
    en: "The agent says briefly where things stand, and waits for you.",
    zh: "简要说明现状，然后等你指示。"
  },
  todo: { model: "Take up the first open todo.", zh: "处理第一项未完成的待办。" },
  "carry-on": {
    model: "Carry on with the latest request or task, which was not finished.",
    zh: "继续最近那项尚未完成的请求或任务。"
  },
  finish: {
    model: "Finish any open task. Otherwise say briefly where things stand, and wait for the person.",
    en: "The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",
    zh: "完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"
  }
};
var PHRASE_WORDING = {
  "summary-state": () => ({ model: "State, as the agent last put it: ", zh: "现状（智能体最后的说法）：" }),
  "summary-no-reply": () => ({ model: "State: no reply yet.", zh: "现状：还没有回复。" }),
  "summary-open": ({ items, todos }) => {
    const open = items.map((item) => OPEN_ITEMS[item]);
    if (todos > 0) open.push({ model: `${todos} todo(s)`, zh: `${todos} 项待办` });
    if (open.length === 0) open.push({ model: "nothing that the log shows", zh: "日志中没有" });
    return {
      model: `Open: ${open.map(({ model }) => model).join("; ")}.`,
      en: `Open: ${open.map(({ model, en: en2 = model }) => en2).join("; ")}.`,
      zh: `未完成的事项：${open.map(({ zh: zh2 }) => zh2).join("；")}。`
    };
  },
  "summary-next": ({ step }) => {
    const { model = "", en: en2 = model, zh: zh2 = "" } = step ? STANDARD_STEPS[step] : {};
    return { model: `Next step: ${model}`, en: `Next step: ${en2}`, zh: `下一步：${zh2}` };
  },
  "report-sent-back": () => ({
    model: "[The check failed after this, and the task went back to the worker.]",
    zh: "[此后检查未通过，任务退回给了执行会话。]"
  })
};

// src/wording/refusals.ts
var FEATURES_IN_CHINESE = { peers: "同伴", leader: "Leader", resume: "继续", handoff: "交接" };
var PATH_FLAWS = {
  empty: { model: "is empty, or has a control character in it", zh: "为空，或含有控制字符" },
  unclosed: { model: "is a malformed glob: a brace or a bracket is not closed", zh: "不是有效的 glob：括号没有闭合" },
  unsupported: {
    model: 'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',
    zh: "不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"
  },
  alternatives: {
    model: "has too many {a,b} alternatives, or has them after a $",
    zh: "的 {a,b} 选项过多，或紧跟在 $ 之后"
  }
};
function offInThisProcess({ model, zh: zh2 }) {
  return { model: `Coordination is off in this DSH process. ${model}`, zh: `此 DSH 进程中的协作功能已关闭。${zh2}` };
}
var REFUSAL_WORDING = {
  "host-unusable": ({ members: members2 }) => ({
    model: `Coordination is off, because ${lackOf(members2).en}.`,
    zh: `协作功能已关闭，因为${lackOf(members2).zh}。`
  }),
  "second-host": ({ file }) => offInThisProcess({
    model: `Another DSH process holds ${file}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,
    zh: `另一个 DSH 进程正持有 ${file}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`
  }),
  "ledger-damaged": ({ path, place }) => offInThisProcess({
    model: `The ledger ${path} is damaged (${place ? `at ${place}` : "it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,
    zh: `账本 ${path} 已损坏（${place ? `位置：${place}` : "不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`
  }),
  "ledger-newer": ({ path, format }) => offInThisProcess({
    model: `The ledger ${path} has format ${format}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,
    zh: `账本 ${path} 的格式为 ${format}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`
  }),
  "ledger-unopenable": ({ path, detail }) => offInThisProcess({
    model: `The ledger ${path} cannot be opened: ${detail}`,
    zh: `无法打开账本 ${path}：${detail}`
  }),
  "ledger-unwritable": ({ path, detail }) => {
    const model = `The ledger ${path} cannot be written (${detail}). Nothing was changed.`;
    return {
      model,
      en: `${model} Check the disk's free space and the folder's permissions.`,
      zh: `账本 ${path} 无法写入（${detail}），未做任何更改。请检查磁盘空间和文件夹权限。`
    };
  },
  "shutting-down": () => ({
    model: "Coordination is shutting down or restarting. Nothing was changed.",
    zh: "协作功能正在关闭或重启，未做任何更改。"
  }),
  "member-missing": ({ member }) => ({
    model: `This DSH has no usable ${member}. Run /coordination-doctor.`,
    zh: `此 DSH 没有可用的 ${member}。请运行 /coordination-doctor。`
  }),
  "member-changed": ({ member }) => ({
    model: `DSH's ${member} answered in a shape that this plugin does not know. Run /coordination-doctor.`,
    zh: `DSH 的 ${member} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`
  }),
  "feature-off": ({ feature: feature2 }) => ({
    model: `The ${feature2} feature is off. Turn it on under Plugins > Coordination.`,
    zh: `“${FEATURES_IN_CHINESE[feature2]}”功能已关闭。可在“插件 > 多会话协作”中开启。`
  }),
  "feature-unavailable": ({ feature: feature2, members: members2 }) => ({
    model: `The ${feature2} feature is off, because ${lackOf(members2).en}.`,
    zh: `“${FEATURES_IN_CHINESE[feature2]}”功能已关闭，因为${lackOf(members2).zh}。`
  }),
  "no-action": () => ({
    model: "There is no such action, or its feature is off.",
    en: "This feature is turned off.",
    zh: "该功能已关闭。"
  }),
  "request-malformed": ({ place }) => ({
    model: `The request is malformed at ${place ?? "its top level"}.`,
    zh: `请求格式有误，位置：${place ?? "顶层"}。`
  }),
  "no-session": () => ({
    model: "There is no such session.",
    en: "This session no longer exists.",
    zh: "该会话已不存在。"
  }),
  "no-task": () => ({ model: "There is no such task.", en: "This task no longer exists.", zh: "该任务已不存在。" }),
  "session-archived": () => ({ model: "This session is archived.", zh: "该会话已归档。" }),
  "no-working-directory": () => ({ model: "This session has no working directory.", zh: "该会话没有工作目录。" }),
  "handed-off": () => ({
    model: "This session has handed off. Its work goes on in its successor.",
    zh: "该会话已交接，工作在后继会话中继续。"
  }),
  "not-interrupted": () => ({
    model: "There is nothing to continue: no restart has cut this session off.",
    en: "There is nothing to continue: no restart has cut this session off, or it has already gone on.",
    zh: "无需继续：该会话没有被重启打断，或已经恢复。"
  }),
  "already-handed-off": ({ successor }) => ({
    model: `This session has already handed off. Its work goes on in ${successor}.`,
    zh: `该会话已交接，工作在 ${successor} 中继续。`
  }),
  "handoff-not-due": () => ({ model: "No handoff is due in this session.", zh: "该会话目前不需要交接。" }),
  "handoff-of-nothing": () => ({
    model: "There is nothing to hand off: this session is empty.",
    zh: "没有可交接的内容：该会话是空的。"
  }),
  "handoff-unread": () => ({
    model: "This session has not yet read the handoff that made it. Hand off after its next turn.",
    zh: "该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"
  }),
  "handoff-leaves-team": ({ names }) => ({
    model: `Not handed off yet. ${teamStays(names).model} Ask for the handoff again to go on without it.`,
    zh: `尚未交接。${teamStays(names).zh}再次交接即可不带团队继续。`
  }),
  "next-too-long": ({ length, limit }) => ({
    model: `What to do next is ${length} characters long; the limit is ${limit} (handoffMaxChars).`,
    en: `What to do next is ${length} characters long; the limit is ${limit} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,
    zh: `“下一步做什么”有 ${length} 个字符，上限为 ${limit}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`
  }),
  "successor-not-made": ({ cause }, voicesOf2) => ({
    model: `The successor could not be made, so this session goes on as it was: ${voicesOf2(cause).model}`,
    zh: `无法创建后继会话，本会话保持原样：${voicesOf2(cause).zh}`
  }),
  "merge-usage": () => ({
    model: "Give the id of one task, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",
    zh: "请给出一个任务的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"
  }),
  "no-worktree": ({ task }) => ({
    model: `${task} has no worktree: its changes are in the workspace already.`,
    zh: `${task} 没有 worktree，它的改动已经在工作区中。`
  }),
  "task-still-open": ({ task, status }) => ({
    model: `${task} is still ${status} in that worktree. Merge once its report has come.`,
    zh: `${task} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`
  }),
  "task-never-started": ({ task }) => ({
    model: `${task} never started, so there is nothing to merge.`,
    zh: `${task} 从未开始，没有可合并的内容。`
  }),
  "not-left-out": ({ task, path }) => ({
    model: `${task} has no left-out file ${path} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,
    zh: `${task} 没有可以纳入的被排除文件 ${path}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`
  }),
  "merge-refused": ({ why, output, log }, voicesOf2) => {
    const text6 = (sentence, rest) => [sentence, output, log && rest + log].filter(Boolean).join("\n");
    const { model, en: en2, zh: zh2 } = voicesOf2(why);
    return {
      model: text6(model, "All output: "),
      en: text6(`Not merged. ${en2}`, "All output: "),
      zh: text6(`未合并。${zh2}`, "完整输出：")
    };
  },
  "release-needs-path": () => ({
    model: "Give a path: /release <path>. /claims lists them.",
    zh: "请给出路径：/release <路径>。可用 /claims 查看。"
  }),
  "nobody-holds": ({ path }) => ({
    model: `Nobody holds ${path}. /claims lists what is held.`,
    zh: `没有会话持有 ${path}。可用 /claims 查看已认领的文件。`
  }),
  "path-unusable": ({ path, flaw }) => ({
    model: `"${path}" ${PATH_FLAWS[flaw].model}. Nothing was changed.`,
    zh: `“${path}”${PATH_FLAWS[flaw].zh}。未做任何更改。`
  }),
  "path-outside": ({ path, workspace }) => ({
    model: `"${path}" is outside the workspace ${workspace}. Nothing was changed.`,
    zh: `“${path}”不在工作区 ${workspace} 内。未做任何更改。`
  })
};

// src/wording/tasks.ts
var STATUS_IN_CHINESE = {
  blocked: "等你处理",
  interrupted: "已中断",
  failed: "失败",
  running: "运行中",
  queued: "排队中",
  waiting: "等待中",
  completed: "已完成",
  cancelled: "已取消"
};
var TASK_WORDING = {
  "awaits-task": ({ task, until }) => ({
    model: `It starts when ${task} is ${until}.`,
    zh: `${task} ${until === "merged" ? "合并" : "完成"}后开始。`
  }),
  "worker-busy": ({ task }) => ({
    model: `The worker runs one task at a time, and is on ${task ?? "another Leader's"}.`,
    zh: `执行会话一次只做一个任务，当前在做${task ? ` ${task}` : "另一个 Leader 的任务"}。`
  }),
  "leader-archived": () => ({
    model: "It starts when the person brings its Leader back from the archive.",
    en: "It starts when you bring its Leader back from the archive.",
    zh: "你取消归档它的 Leader 之后开始。"
  }),
  "leader-halted": () => ({
    model: "It starts when the person continues its Leader.",
    en: "It starts when you continue its Leader.",
    zh: "继续它的 Leader 之后开始。"
  }),
  "no-free-slot": ({ maxWorkers }) => ({
    model: `It starts when fewer than ${maxWorkers} tasks (maxWorkers) are under way.`,
    zh: `进行中的任务少于 ${maxWorkers} 个时开始。`
  }),
  "claims-unavailable": ({ members: members2 }) => ({
    model: `It starts when its paths can be claimed. Claims are off, because ${lackOf(members2).en}.`,
    zh: `它的路径可以认领后开始。认领功能已关闭，因为${lackOf(members2).zh}。`
  }),
  "paths-held": ({ path }) => ({
    model: `It starts when its paths are free: another session holds ${path}.`,
    zh: `路径空出后开始：${path} 正被其他会话持有。`
  }),
  "awaits-approval": ({ tool }) => ({
    model: `The worker waits on the person for an approval for ${tool}.`,
    en: `The worker waits on you for an approval for ${tool}.`,
    zh: `执行会话在等你审批 ${tool}。`
  }),
  "awaits-answer": () => ({
    model: "The worker waits on the person for an answer to a question.",
    en: "The worker waits on you for an answer to a question.",
    zh: "执行会话在等你回答问题。"
  }),
  "awaits-file": ({ path }) => ({
    model: `The worker waits for a file that another session holds${path ? `: ${path}` : ""}.`,
    zh: `执行会话在等待其他会话持有的文件${path ? `：${path}` : ""}。`
  }),
  "awaits-reminder": ({ dueAt }) => ({
    model: `The worker waits for a reminder that it set, due at ${isoTime(dueAt)}.`,
    zh: `执行会话在等待它设置的提醒，时间为 ${isoTime(dueAt)}。`
  }),
  "cut-off-by-restart": () => ({
    model: "DSH stopped while the worker was at work. It goes on when the person continues that session.",
    en: "DSH stopped while the worker was at work. It goes on when you continue that session.",
    zh: "DSH 在任务进行中停止。继续该会话后，任务随之恢复。"
  }),
  "empty-reply": () => ({ model: "The worker ended with an empty reply.", zh: "执行会话以空回复结束。" }),
  "stopped-short": ({ stated }) => ({
    model: `The worker stopped short and gives its status as "${stated}".`,
    zh: `执行会话未能完成，自述状态为“${stated}”。`
  }),
  "output-limit": () => ({
    model: "The model reached its output token limit, so the worker's reply is cut off.",
    zh: "模型达到输出 token 上限，回复被截断。"
  }),
  "turn-error": ({ detail }) => ({
    model: `The worker's turn ended in an error: ${detail}`,
    zh: `执行会话出错：${detail}`
  }),
  "turn-unknown": ({ kind }) => ({
    model: `The worker's turn ended as "${kind}".`,
    zh: `执行会话的本轮以“${kind}”结束。`
  }),
  "worker-not-started": ({ cause }, voicesOf2) => ({
    model: `The worker could not be started: ${voicesOf2(cause).model}`,
    zh: `无法启动执行会话：${voicesOf2(cause).zh}`
  }),
  "worker-gone": () => ({ model: "The worker's session no longer exists.", zh: "执行会话已不存在。" }),
  "brief-refused": () => ({
    model: "The worker's session refused to take the brief.",
    zh: "执行会话拒收了任务说明。"
  }),
  "not-committed": ({ cause }, voicesOf2) => ({
    model: `Its work could not be committed: ${voicesOf2(cause).model}`,
    zh: `无法提交它的改动：${voicesOf2(cause).zh}`
  }),
  "conflict-left": ({ files }) => ({
    model: `Its worker did not resolve the conflict with its target in ${listOf(files)}.`,
    zh: `执行会话没有解决与目标分支的冲突：${chineseListOf(files)}。`
  }),
  "check-failed": ({ ended, run, runsAllowed }, voicesOf2) => ({
    model: `Its check failed (${voicesOf2(ended).model}), in run ${run} of at most ${runsAllowed}.`,
    zh: `第 ${run} 次检查未通过（${voicesOf2(ended).zh}），最多检查 ${runsAllowed} 次。`
  }),
  "cancelled-by-leader": () => ({ model: "Its Leader cancelled it.", zh: "Leader 取消了该任务。" }),
  "cancelled-by-person": () => ({ model: "The person cancelled it.", en: "You cancelled it.", zh: "你取消了该任务。" }),
  "worker-stopped": () => ({
    model: "The person stopped the worker.",
    en: "You stopped the worker.",
    zh: "你停止了执行会话。"
  }),
  "worker-stopped-waiting": () => ({
    model: "The person stopped or archived the worker while it waited.",
    en: "You stopped or archived the worker while it waited.",
    zh: "执行会话等待期间，你停止或归档了它。"
  }),
  "worker-archived": () => ({
    model: "The person archived the interrupted worker.",
    en: "You archived the interrupted worker.",
    zh: "你归档了已中断的执行会话。"
  }),
  "turn-aborted": ({ detail }) => ({
    model: `A plugin stopped the worker's turn${detail ? `: ${detail}` : "."}`,
    zh: `某个插件停止了执行会话。${detail ?? ""}`
  }),
  "leader-gone": () => ({ model: "Its Leader's session no longer exists.", zh: "它的 Leader 会话已不存在。" }),
  "brief-lost": ({ why }, voicesOf2) => {
    const { model = "", en: en2 = "", zh: zh2 = "" } = why ? voicesOf2(why) : {};
    return {
      model: `The brief never reached the worker. ${model}`.trim(),
      en: `The brief never reached the worker. ${en2}`.trim(),
      zh: `任务说明未能送达执行会话。${zh2}`
    };
  },
  "predecessor-ended": ({ task, status }) => ({
    model: `It was to start after ${task}, which ended as ${status}.`,
    zh: `它的前置任务 ${task} ${status === "failed" ? "失败了" : "已取消"}。`
  })
};

// src/wording/say.ts
var WORDING = {
  ...ENDING_WORDING,
  ...CAUSE_WORDING,
  ...MAIL_WORDING,
  ...TASK_WORDING,
  ...MERGE_WORDING,
  ...FINDING_WORDING,
  ...NOTICE_WORDING,
  ...PHRASE_WORDING,
  ...REFUSAL_WORDING
};
function voicesOf(reason) {
  const word = WORDING[reason.code];
  const voices = word("params" in reason ? reason.params : {}, voicesOf);
  return { en: voices.model, ...voices };
}
function say(reason, reader) {
  return voicesOf(reason)[reader];
}
function reword(text6, phrases, language) {
  const voices = phrases.map(voicesOf);
  const rewordLine = (line) => {
    const phrase = voices.find(({ model }) => line.startsWith(model));
    return phrase ? phrase[language] + line.slice(phrase.model.length) : line;
  };
  return text6.split("\n").map(rewordLine).join("\n");
}

// ui/copy/en.ts
var number2 = (value) => value.toLocaleString("en");
var list = (items) => new Intl.ListFormat("en").format(items);
var fields = {
  peers: ["Peers", "Sessions in one folder message each other, and keep out of each other’s files."],
  leader: ["Leader", "One session hands briefs to workers and collects their reports."],
  resume: ["Continue", "Offers to carry on work that a crash or a restart cut off."],
  handoff: ["Handoff", "Moves work to a fresh session when the context fills up."],
  autoClaim: ["Claim files on write", "A session holds what it writes until its turn or task ends."],
  claimMinutes: ["Minutes until a claim ends", "Counted while its holder is inactive."],
  allowedPairs: [
    "Allowed pairs",
    "Empty allows all. Otherwise one pair a line: two session ids, then optionally how many messages they may exchange."
  ],
  maxWorkers: ["Tasks at once", "For each Leader. The rest wait."],
  workerPreset: ["Preset of new workers", "Never the Leader’s own."],
  reportMaxChars: ["Length of a report", "In characters. The middle of a longer one is left out."],
  checkSeconds: ["Time limit of a check", "In seconds."],
  keepDays: ["Days to keep leftovers", "Files that were left out of a merge, check logs and spare checkouts."],
  workspaceRoots: ["Folders for new workspaces", "One a line. A Leader can create workspaces only inside these."],
  allowTools: ["Other tools for a Leader", "Names with commas between them, such as read, grep."],
  writeTools: ["Leader tools that need approval", "A tool that you take out runs without asking you."],
  fullAccessPresets: ["Permission presets that skip approval", "A Leader under one of these is never asked."],
  autoTrigger: ["Let the agent hand off", "When a handoff is due, the agent wraps up and does it without asking."],
  triggerRatio: ["Due at this share of the context", "Such as 0.65 or 65%."],
  triggerTokens: ["Also due at this many tokens", "0 turns this off."],
  minTurns: ["Turns before one is due", "A younger session is left alone."],
  cooldownMs: ["Pause after a handoff", "In milliseconds."],
  handoffMaxChars: ["Length of the summary", "In characters."],
  handoffCarryChars: ["Length of what is carried", "In characters: your requests, open todos and changed files."],
  handoffsPerHour: ["Handoffs an hour", "For one line of work. Your own do not count."],
  handoffsPerDay: ["Handoffs a day", "For one line of work. Your own do not count."]
};
var en = {
  locale: "en",
  say: (reason) => say(reason, "en"),
  untitled: "Untitled session",
  cannotOpen: "This session cannot be opened. It may be archived or gone.",
  copyId: "Copy session id",
  copied: "Copied",
  close: "Close",
  dismiss: "Dismiss",
  loading: "Loading…",
  showAll: "Show all",
  showLess: "Show less",
  more: (count) => `and ${count} more`,
  ago(minutes) {
    if (minutes < 60) return minutes < 1 ? "just now" : `${minutes} min ago`;
    return minutes < 1440 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / 1440)} d ago`;
  },
  context: {
    label: "Context in use",
    tokens: (tokens) => `${tokens} tokens`,
    of: (tokens, window) => `${tokens} of ${window} tokens`
  },
  lineStatus: {
    waiting: "Waits for you",
    interrupted: "Interrupted",
    failed: "Last turn failed",
    running: "Running",
    idle: "Idle",
    offline: "Not loaded"
  },
  taskStatus: {
    blocked: "Waits for you",
    interrupted: "Interrupted",
    failed: "Failed",
    running: "Running",
    queued: "Queued",
    waiting: "Waiting",
    completed: "Completed",
    cancelled: "Cancelled"
  },
  noAnswer: "DSH is not answering. Check that it is running, then try again.",
  problems: {
    offline: "DSH is not answering",
    offlineHint: "What you see may be out of date. The page reconnects by itself.",
    retry: "Try now",
    fault: "The plugin cannot work in this process.",
    settings: "Check the settings file",
    wrongValue: (key) => `${key} has a wrong value, which is not used.`,
    unknownKey: (key) => `There is no setting “${key}”.`,
    noMapping: "The plugin’s section must be a mapping, such as “peers: false”.",
    recent: "The plugin ran into a problem",
    stoodDown: "Not every feature can run on this DSH",
    standsDown: (feature2, members2) => `${feature2} is off. It needs ${list(members2)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,
    pageChanged: "Part of the plugin’s page is off",
    gaps: (members2) => `It needs ${list(members2)}, which this DSH’s page lacks or has changed. The rest works.`
  },
  settings: {
    readOnly: "These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",
    count: (count) => count === 1 ? "1 setting" : `${count} settings`,
    reset: "Reset",
    unsaved: "DSH did not save this. Check that its settings file is valid and writable.",
    defaultPreset: "DSH’s default",
    fields,
    expects: {
      range: (min, max) => `Enter a whole number from ${number2(min)} to ${number2(max)}.`,
      byKey: {
        triggerRatio: "Enter a share above 0 and up to 1, such as 0.65 or 65%.",
        claimMinutes: "Enter a number of minutes above 0 and up to 10,080, which is a week.",
        writeTools: "Choose from create_workspace, dispatch_task, cancel_task and merge_task."
      },
      byKind: {
        toggle: "The stored value is neither true nor false.",
        number: "Enter a number.",
        names: "Enter names with commas between them.",
        folders: "Each folder must be an absolute path, or start with ~.",
        pairs: "Each line needs two session ids, and may end with a number from 1 to 100.",
        preset: "Choose a preset."
      }
    }
  },
  resume: {
    title: "A restart cut this session off",
    continue: "Continue",
    continuing: "Continuing…",
    calls: {
      unknown: "Outcome unknown:",
      approvals: "Waited for approval:",
      jobs: "Background job cut off:",
      questions: "Not answered:",
      notStarted: "Never started:"
    },
    reply: "The agent was working on its next step. No tool was running.",
    subagents: (count) => count === 1 ? "1 subagent was cut off. Continue lets the agent resume it." : `${count} subagents were cut off. Continue lets the agent resume them.`,
    background: "Work in the background was cut off.",
    lostMessage: "The last message was cut off before it was recorded.",
    waiting: (count) => `${count} waiting ${count === 1 ? "message" : "messages"} will also run.`
  },
  handoff: {
    due: "The context is filling up",
    explanation: "A fresh session can take over, with a summary and your own requests. This one then stops.",
    next: "What to do next (optional)",
    preview: "Preview the package",
    handOff: "Hand off",
    notNow: "Not now",
    movedTo: "Handed off to",
    movedHint: "The work goes on there. Writing here starts a new line of work.",
    earlier: "Open the session that handed off to this one",
    later: "Open the session that took over"
  },
  cards: {
    kinds: {
      peer: "Peer message",
      brief: "Task brief",
      report: "Task report",
      notice: "Task update",
      handoff: "Handoff package",
      check: "Failed check"
    },
    from: {
      peer: "Message from",
      brief: "Task from",
      report: "Report from",
      notice: "Update from",
      handoff: "Handoff from",
      check: "Check set by"
    },
    notYou: "Another agent, not you",
    notice: "Notice from the plugin",
    byPlugin: "The plugin, not you",
    check: "Check",
    setup: "Set-up",
    folder: "Folder",
    paths: "Claimed for the task",
    after: "Starts after",
    worktree: "Worktree",
    cancelledWithIt: "Cancelled with it",
    dispatch: "Dispatched task",
    taskFor: "Task for",
    taskForNew: "Task for a new session",
    notDispatched: "Not dispatched",
    brief: "Brief",
    package: {
      requests: "Your own words, carried over",
      task: "Open task",
      goal: "Unfinished goal",
      todos: "Open todos",
      tasks: "Tasks that report here",
      stopped: "Stopped by the handoff",
      reminders: "Reminders that moved here",
      leftOut: "Not everything fitted. The agent can read the rest with read_handoff.",
      exact: "Exact text"
    }
  },
  evidence: {
    title: "Evidence",
    source: "from the log and git, not from the worker’s words",
    verdicts: { passed: "Check passed", doubtful: "Doubtful", failed: "Check failed", unchecked: "Unchecked" },
    check: "Check, run by the plugin",
    files: "Changed files",
    leftOut: "Left out of the commit",
    wholeOutput: "All of the output:",
    commands: "Commands",
    lastCommands: (shown, all) => `The last ${shown} of ${all} commands`,
    none: "None"
  },
  board: {
    title: "Board",
    withCount: (count) => `Board: ${count} ${count === 1 ? "needs" : "need"} you`,
    withProblem: "Board: there is a problem",
    filter: "Filter sessions, tasks and files",
    empty: "Nothing here yet",
    emptyHint: "Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",
    lines: "Lines of work",
    noLines: "No session was active in the last day.",
    earlier: "Earlier:",
    tasks: "Tasks",
    noTasks: "No tasks yet. A session with the Leader preset gives them out.",
    noMatch: "Nothing matches the filter.",
    showMore: (next, hidden) => next < hidden ? `Show ${next} of ${hidden} more` : `Show ${next} more`
  },
  needs: {
    title: "Needs you",
    none: "Nothing needs you right now.",
    approval: "Approval",
    allow: "Allow once",
    reject: "Reject",
    waitsForApproval: "Waiting for approval",
    notTaken: "DSH did not take the answer. The approval may already be answered or withdrawn.",
    behindAnother: "Answer this session’s other approval first.",
    open: "Open session",
    question: "Question",
    plan: "A plan waits for your review.",
    answer: "Answer",
    failure: "Failed task",
    details: "Report and evidence",
    continueAll: (count) => `Continue all ${count}`
  },
  tasks: {
    worker: "Worker",
    report: "Report",
    latestWords: "The worker’s latest words",
    noReport: "The worker gave none.",
    cancel: "Cancel",
    keep: "Keep it",
    confirm: "Its Leader is told. Tasks that wait for it are cancelled too. Changed files stay changed.",
    confirmCancel: "Cancel the task",
    order: "Order",
    notDrawn: (count) => `${count} more only in the list below`,
    after: (titles) => `After ${titles.join(", ")}`,
    merge: { unmerged: "Not merged", refused: "Merge refused", merged: "Merged" },
    mergeInto: (branch, commit) => commit ? `Merged into ${branch} as ${commit}.` : `Not merged into ${branch} yet.`,
    staysOnDisk: (reason) => `It stays on disk: ${reason}`
  },
  claims: {
    title: "Claimed files",
    release: "Release",
    waiting: "Waiting for it:",
    kinds: {
      explicit: "claimed it",
      task: "holds it for its task",
      reserved: "is next in the queue",
      auto: "is editing it"
    }
  }
};

// ui/copy/zh.ts
var zh = {
  locale: "zh-CN",
  say: (reason) => say(reason, "zh"),
  untitled: "未命名会话",
  cannotOpen: "无法打开该会话，它可能已归档或不存在。",
  copyId: "复制会话 ID",
  copied: "已复制",
  close: "关闭",
  dismiss: "忽略",
  loading: "加载中…",
  showAll: "展开全部",
  showLess: "收起",
  more: (count) => `另有 ${count} 个`,
  ago(minutes) {
    if (minutes < 60) return minutes < 1 ? "刚刚" : `${minutes} 分钟前`;
    return minutes < 1440 ? `${Math.floor(minutes / 60)} 小时前` : `${Math.floor(minutes / 1440)} 天前`;
  },
  context: {
    label: "上下文用量",
    tokens: (tokens) => `${tokens} token`,
    of: (tokens, window) => `${tokens} / ${window} token`
  },
  lineStatus: {
    waiting: "等你处理",
    interrupted: "已中断",
    failed: "上一轮失败",
    running: "运行中",
    idle: "空闲",
    offline: "未加载"
  },
  taskStatus: STATUS_IN_CHINESE,
  noAnswer: "DSH 没有响应。请确认它仍在运行，然后重试。",
  problems: {
    offline: "DSH 没有响应",
    offlineHint: "当前内容可能已过时。页面会自动重连。",
    retry: "立即重试",
    fault: "插件无法在此进程中工作。",
    settings: "请检查设置文件",
    wrongValue: (key) => `${key} 的值有误，未被采用。`,
    unknownKey: (key) => `没有名为“${key}”的设置。`,
    noMapping: "本插件的配置必须是键值映射，例如“peers: false”。",
    recent: "插件遇到了问题",
    stoodDown: "部分功能无法在当前 DSH 上运行",
    standsDown: (feature2, members2) => `“${feature2}”已停用：它需要 ${members2.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,
    pageChanged: "插件的部分界面已停用",
    gaps: (members2) => `它需要 ${members2.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`
  },
  settings: {
    readOnly: "无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",
    count: (count) => `${count} 项设置`,
    reset: "重置",
    unsaved: "DSH 未能保存。请确认设置文件格式正确且可写。",
    defaultPreset: "DSH 默认",
    fields: {
      peers: ["同伴", "同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],
      leader: ["Leader", "由一个会话向执行会话派发任务，并汇总报告。"],
      resume: ["继续", "崩溃或重启打断工作后，提示你一键继续。"],
      handoff: ["交接", "上下文将满时，把工作移交给新会话。"],
      autoClaim: ["写入时自动认领文件", "会话写过的文件由它持有，直到本轮或任务结束。"],
      claimMinutes: ["认领的有效分钟数", "从持有者停止活动时算起。"],
      allowedPairs: ["允许的会话对", "留空表示不限制。否则每行一对：两个会话 ID，其后可加消息条数上限。"],
      maxWorkers: ["同时进行的任务数", "按每个 Leader 计，其余任务等待。"],
      workerPreset: ["新执行会话的预设", "不能是 Leader 预设。"],
      reportMaxChars: ["报告长度", "单位为字符，超长时省略中间部分。"],
      checkSeconds: ["检查命令的时限", "单位为秒。"],
      keepDays: ["遗留内容的保留天数", "包括未纳入合并的文件、检查日志和备用的检出目录。"],
      workspaceRoots: ["新工作区所在的文件夹", "每行一个。Leader 只能在这些文件夹中创建工作区。"],
      allowTools: ["Leader 可用的其他工具", "用逗号分隔，例如 read, grep。"],
      writeTools: ["需要审批的 Leader 工具", "从中移除的工具将不经询问直接运行。"],
      fullAccessPresets: ["免审批的权限预设", "使用这些预设的 Leader 不会请求审批。"],
      autoTrigger: ["允许智能体自行交接", "需要交接时，智能体收尾后直接交接，不再询问。"],
      triggerRatio: ["上下文达到此比例时交接", "例如 0.65 或 65%。"],
      triggerTokens: ["达到此 token 数时也交接", "0 表示关闭。"],
      minTurns: ["交接前的最少轮数", "轮数不足的会话不会提示交接。"],
      cooldownMs: ["两次交接的间隔", "单位为毫秒。"],
      handoffMaxChars: ["摘要长度", "单位为字符。"],
      handoffCarryChars: ["原样携带内容的长度", "单位为字符，包括你的请求、未完成待办和改动的文件。"],
      handoffsPerHour: ["每小时交接次数", "按每条工作线计，你发起的不计入。"],
      handoffsPerDay: ["每天交接次数", "按每条工作线计，你发起的不计入。"]
    },
    expects: {
      range: (min, max) => `请输入 ${min} 到 ${max} 之间的整数。`,
      byKey: {
        triggerRatio: "请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",
        claimMinutes: "请输入大于 0 且不超过 10080（一周）的分钟数。",
        writeTools: "只能从 create_workspace、dispatch_task、cancel_task 和 merge_task 中选择。"
      },
      byKind: {
        toggle: "已保存的值既不是 true 也不是 false。",
        number: "请输入数字。",
        names: "请输入名称，用逗号分隔。",
        folders: "每个文件夹必须是绝对路径，或以 ~ 开头。",
        pairs: "每行需要两个会话 ID，末尾可加一个 1 到 100 的数字。",
        preset: "请选择一个预设。"
      }
    }
  },
  resume: {
    title: "此会话被重启打断",
    continue: "继续",
    continuing: "正在继续…",
    calls: {
      unknown: "结果未知：",
      approvals: "当时在等待审批：",
      jobs: "被打断的后台任务：",
      questions: "尚未回答：",
      notStarted: "尚未开始："
    },
    reply: "智能体当时正在准备下一步，没有工具在运行。",
    subagents: (count) => `${count} 个子智能体被打断，继续后智能体可以恢复它们。`,
    background: "后台工作被打断。",
    lostMessage: "最后一条消息在记录之前被打断。",
    waiting: (count) => `另有 ${count} 条等待中的消息也会执行。`
  },
  handoff: {
    due: "上下文即将用满",
    explanation: "可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",
    next: "下一步做什么（可选）",
    preview: "预览交接包",
    handOff: "交接",
    notNow: "暂不",
    movedTo: "已交接给",
    movedHint: "工作在那里继续。在此发消息会开始一条新的工作线。",
    earlier: "打开交接前的会话",
    later: "打开接手的会话"
  },
  cards: {
    kinds: {
      peer: "同伴消息",
      brief: "任务说明",
      report: "任务报告",
      notice: "任务动态",
      handoff: "交接包",
      check: "检查未通过"
    },
    from: {
      peer: "消息来自",
      brief: "任务来自",
      report: "报告来自",
      notice: "动态来自",
      handoff: "交接自",
      check: "检查设定者"
    },
    notYou: "其他智能体，不是你",
    notice: "插件通知",
    byPlugin: "来自插件，不是你",
    check: "检查命令",
    setup: "准备命令",
    folder: "文件夹",
    paths: "为任务认领的路径",
    after: "前置任务",
    worktree: "工作树",
    cancelledWithIt: "一并取消",
    dispatch: "派发的任务",
    taskFor: "派发给",
    taskForNew: "派发给新会话",
    notDispatched: "未派发",
    brief: "任务说明",
    package: {
      requests: "你的原话",
      task: "未完成的任务",
      goal: "未完成的目标",
      todos: "未完成的待办",
      tasks: "向此会话报告的任务",
      stopped: "因交接而停止",
      reminders: "已转到此会话的提醒",
      leftOut: "部分内容未能放入，智能体可用 read_handoff 读取。",
      exact: "完整原文"
    }
  },
  evidence: {
    title: "证据",
    source: "取自日志和 git，而非执行会话的自述",
    verdicts: { passed: "检查通过", doubtful: "结果存疑", failed: "检查未通过", unchecked: "未检查" },
    check: "由插件运行的检查",
    files: "改动的文件",
    leftOut: "未纳入提交",
    wholeOutput: "完整输出：",
    commands: "命令",
    lastCommands: (shown, all) => `共 ${all} 条命令，以下是最后 ${shown} 条`,
    none: "无"
  },
  board: {
    title: "看板",
    withCount: (count) => `看板：${count} 项需要你处理`,
    withProblem: "看板：出现问题",
    filter: "筛选会话、任务和文件",
    empty: "这里还没有内容",
    emptyHint: "会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",
    lines: "工作线",
    noLines: "过去一天没有活动的会话。",
    earlier: "此前：",
    tasks: "任务",
    noTasks: "还没有任务。任务由使用 Leader 预设的会话派发。",
    noMatch: "没有符合筛选条件的内容。",
    showMore: (next, hidden) => next < hidden ? `再显示 ${next} 项（还有 ${hidden} 项）` : `再显示 ${next} 项`
  },
  needs: {
    title: "需要你处理",
    none: "目前没有需要你处理的事项。",
    approval: "审批",
    allow: "允许一次",
    reject: "拒绝",
    waitsForApproval: "等待审批",
    notTaken: "DSH 未接受该答复，此审批可能已被处理或撤回。",
    behindAnother: "请先处理该会话的另一项审批。",
    open: "打开会话",
    question: "提问",
    plan: "有一份计划等你审阅。",
    answer: "去回答",
    failure: "任务失败",
    details: "报告与证据",
    continueAll: (count) => `全部继续（${count}）`
  },
  tasks: {
    worker: "执行会话",
    report: "报告",
    latestWords: "执行会话的最新回复",
    noReport: "执行会话没有给出报告。",
    cancel: "取消",
    keep: "保留",
    confirm: "将通知它的 Leader，等待它的任务一并取消。已修改的文件保持原样。",
    confirmCancel: "取消任务",
    order: "依赖顺序",
    notDrawn: (count) => `另有 ${count} 个仅在下方列表中`,
    after: (titles) => `前置任务：${titles.join("、")}`,
    merge: { unmerged: "未合并", refused: "合并被拒", merged: "已合并" },
    mergeInto: (branch, commit) => commit ? `已合并到 ${branch}（${commit}）。` : `尚未合并到 ${branch}。`,
    staysOnDisk: (reason) => `工作树仍保留在磁盘上：${reason}`
  },
  claims: {
    title: "已认领的文件",
    release: "释放",
    waiting: "正在等待：",
    kinds: { explicit: "已认领", task: "为任务持有", reserved: "排在队首", auto: "正在编辑" }
  }
};

// ui/state/app.ts
var AppContext = (0, import_react.createContext)(void 0);
function useApp() {
  const app = (0, import_react.useContext)(AppContext);
  if (!app) throw new Error("A surface was mounted outside the app");
  return app;
}
function useStore({ subscribe, get }) {
  return (0, import_react.useSyncExternalStore)(subscribe, get);
}
function useCopy() {
  return useStore(useApp().page.language) === "zh" ? zh : en;
}
function useFeed(select) {
  const { feed } = useApp();
  return (0, import_react.useSyncExternalStore)(feed.subscribe, () => select(feed.get()));
}
function useSection(name) {
  return useFeed(({ sections }) => sections[name]);
}
function useCanOpen(sessionId) {
  const { sessions } = useApp().page;
  return (0, import_react.useSyncExternalStore)(sessions.subscribe, () => sessions.canOpen(sessionId));
}
function useTitle(sessionId) {
  const { sessions } = useApp().page;
  const listed = (0, import_react.useSyncExternalStore)(sessions.subscribe, () => sessions.titleOf(sessionId));
  const known = useFeed(({ sections }) => sections.lines?.find((line) => line.sessionId === sessionId)?.title);
  return known ?? listed;
}

// ui/state/call.ts
var TIMEOUT_MS = 4e4;
var Refused = class extends Error {
  constructor(failure) {
    super(failure.error);
    this.failure = failure;
  }
  failure;
};
async function call(page, name, input, signal) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await page.call(name, input, signal ? AbortSignal.any([signal, timeout]) : timeout);
  const typed = answer;
  if (!typed.ok) throw new Refused(typed);
  return typed.value;
}

// ui/kit/text.tsx
var import_react2 = require("react");
var import_jsx_runtime = require("react/jsx-runtime");
var REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;
function visible(text6) {
  return text6.replace(REORDERING, (mark) => `‹U+${mark.charCodeAt(0).toString(16).toUpperCase()}›`);
}
function Words({ children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("bdi", { children: visible(children) });
}
function Code({ children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("code", { className: "cs-code", children: visible(children) });
}
function Sentence({ children }) {
  const [, before = children, command, after = ""] = /^([^`]*)`(.*)`([^`]*)$/.exec(children) ?? [];
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("bdi", { children: [
    visible(before),
    command && /* @__PURE__ */ (0, import_jsx_runtime.jsx)(Code, { children: command }),
    visible(after)
  ] });
}
function FullText({ children, code = false }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("div", { className: code ? "cs-text cs-scroll cs-mono" : "cs-text cs-scroll", tabIndex: 0, children: visible(children) });
}
function Prose({ children }) {
  const copy = useCopy();
  const box = (0, import_react2.useRef)(null);
  const [open, setOpen] = (0, import_react2.useState)(false);
  const [long, setLong] = (0, import_react2.useState)(false);
  (0, import_react2.useLayoutEffect)(() => {
    const element = box.current;
    if (!element || open) return void 0;
    const observer = new ResizeObserver(() => setLong(element.scrollHeight > element.clientHeight + 1));
    observer.observe(element);
    return () => observer.disconnect();
  }, [open]);
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("div", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("div", { ref: box, className: open ? "cs-text" : "cs-text cs-clamped", children: visible(children) }),
    long && /* @__PURE__ */ (0, import_jsx_runtime.jsx)("button", { type: "button", className: "cs-more", "aria-expanded": open, onClick: () => setOpen(!open), children: open ? copy.showLess : copy.showAll })
  ] });
}

// ui/kit/error-note.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
function explain(error, copy) {
  if (!(error instanceof Refused)) return copy.noAnswer;
  const { reason } = error.failure;
  return visible(reason ? copy.say(reason) : error.message);
}
function ErrorNote({ error }) {
  const copy = useCopy();
  if (error === void 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("p", { className: "cs-error", role: "alert", children: explain(error, copy) });
}

// ui/host/primitives.ts
var import_react3 = require("react");

// src/protocol/names.ts
var PLUGIN_NAME = "dsh-coordination-suite";
var NAMESPACE = "coordination-suite";
var OUR_KIND = `plugin:${PLUGIN_NAME}`;
var CALL_PATH = `api/${NAMESPACE}/call`;
var FEATURE_NAMES = ["peers", "leader", "resume", "handoff"];

// ui/host/contained.ts
function report(what, error) {
  console.error(`[${NAMESPACE}] ${what} failed.`, error);
}
function contained(what, work) {
  try {
    return work();
  } catch (error) {
    report(what, error);
    return void 0;
  }
}

// ui/host/primitives.ts
var library = contained("Loading the components", () => require("@deepseek-ai/dsh-client-ui-primitives")) ?? {};
var PLAIN = {
  Button: ({ variant: _variant, size: _size, ...props }) => (0, import_react3.createElement)("button", { type: "button", ...props }),
  Input: ({ icon: _icon, ...props }) => (0, import_react3.createElement)("input", props),
  StateDot: ({ state }) => (0, import_react3.createElement)("span", { className: "cs-dot", "data-tone": state }),
  Tooltip: ({ children }) => children,
  writeClipboard: async () => false
};
var {
  Button = PLAIN.Button,
  Input = PLAIN.Input,
  StateDot = PLAIN.StateDot,
  Tooltip = PLAIN.Tooltip,
  writeClipboard = PLAIN.writeClipboard
} = library;
function icon(name) {
  const Drawing = library[`Icon${name}Regular`];
  return (props) => Drawing && (0, import_react3.createElement)(Drawing, { size: 14, ...props });
}
var CheckIcon = icon("CheckOutline");
var CloseIcon = icon("CloseOutline");
var CopyIcon = icon("CopyOutline");
var FolderIcon = icon("FolderClose");
var HandoffIcon = icon("ShareOutline");
var InfoIcon = icon("InfoOutline");
var LeftIcon = icon("ChevronLeftOutline");
var MessageIcon = icon("PaperPlaneOutline");
var RightIcon = icon("ChevronRightOutline");
var SearchIcon = icon("SearchOutline");
var TaskIcon = icon("ChecklistOutline");
var WarningIcon = icon("WarningOutline");

// ui/kit/status.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
var TASK_TONES = {
  blocked: "warning",
  interrupted: "warning",
  failed: "error",
  running: "ongoing",
  queued: "quiet",
  waiting: "quiet",
  completed: "done",
  cancelled: "quiet"
};
var VERDICT_TONES = { passed: "done", doubtful: "warning", failed: "error", unchecked: "quiet" };
var LINE_TONES = {
  waiting: "warning",
  interrupted: "warning",
  failed: "error",
  running: "ongoing",
  idle: "quiet",
  offline: "quiet"
};
function Dot({ tone }) {
  if (tone === "quiet" || tone === "ongoing") return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "cs-dot", "data-tone": tone, "aria-hidden": true });
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(StateDot, { state: tone });
}
function Tag({ tone = "quiet", children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "cs-tag", "data-tone": tone, children });
}

// ui/kit/action-button.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
function ActionButton({ variant: variant2 = "outline", onClick, ...rest }) {
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Button, { size: "sm", variant: variant2, onClick: (event) => event.detail < 2 && onClick(), ...rest });
}

// ui/state/actions.ts
var import_react4 = require("react");
function useAction() {
  const { page } = useApp();
  const [state, setState] = (0, import_react4.useState)({ busy: false, error: void 0 });
  function attempt(work) {
    setState({ busy: true, error: void 0 });
    work().then(
      () => setState({ busy: false, error: void 0 }),
      (error) => setState({ busy: false, error })
    );
  }
  const clearError = () => setState(({ busy }) => ({ busy, error: void 0 }));
  return { ...state, attempt, clearError, send: (name, input) => attempt(() => call(page, name, input)) };
}
function useQuery(name, input, version) {
  const { page } = useApp();
  const request = JSON.stringify([input, version]);
  const [answer, setAnswer] = (0, import_react4.useState)({});
  (0, import_react4.useEffect)(() => {
    let wanted = true;
    const [asked] = JSON.parse(request);
    call(page, name, asked).then(
      (value) => wanted && setAnswer({ request, value }),
      (error) => wanted && setAnswer({ request, error })
    );
    return () => {
      wanted = false;
    };
  }, [page, name, request]);
  return { ...answer, stale: answer.request !== request };
}

// ui/approvals/answer.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
function useReason(approval) {
  const language = useStore(useApp().page.language);
  return approval?.reason[language];
}
function useAnswer(approval) {
  const { needs: copy } = useCopy();
  const action = useAction();
  const answer = (allow) => action.attempt(async () => {
    if (!await approval?.answer(allow)) throw new Refused({ error: copy.notTaken });
  });
  return { busy: action.busy, error: action.error, answer };
}
function AnswerButtons({ busy, answer }) {
  const { needs: copy } = useCopy();
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(import_jsx_runtime5.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(ActionButton, { disabled: busy, onClick: () => answer(false), children: copy.reject }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(ActionButton, { variant: "primary", disabled: busy, onClick: () => answer(true), children: copy.allow })
  ] });
}

// ui/approvals/request.ts
var Multiline = object({ command: pipe(string(), regex(/[\n\r]/)) });
var OWN_TOOLS = /^(?:dispatch_task|cancel_task|merge_task|create_workspace|handoff_session|send_agent_message)$/;
function isOurs({ tool, reason }) {
  return OWN_TOOLS.test(tool) && Boolean(reason.en);
}
function argumentsText(args, reason = "") {
  const entries = Object.entries(args ?? {});
  const isCommand = entries.some(([name]) => name === "command");
  const said = ([name, value]) => (name === "justification" || name === "sandbox_permissions") && reason.includes(String(value));
  return entries.filter((entry) => !said(entry) && !(isCommand && entry[0] === "description")).map(
    ([name, value]) => `${name === "command" ? "$" : `${name}:`} ${typeof value === "string" ? value : JSON.stringify(value)}`
  ).join("\n");
}
function multilineCalls({ sections }) {
  return (sections.approvals ?? []).filter(({ args }) => is(Multiline, args));
}
function multilineCallOf({ sessionId, tool, callId }, state) {
  return multilineCalls(state).find(
    (call3) => call3.sessionId === sessionId && call3.tool === tool && call3.callId === callId
  );
}
function watchMultilineCalls(feed, listener) {
  const ids = () => multilineCalls(feed.get()).map(({ id }) => id).join();
  let known = ids();
  return feed.subscribe(() => {
    if (ids() === known) return;
    known = ids();
    listener();
  });
}

// ui/approvals/approval-card.tsx
var import_jsx_runtime6 = require("react/jsx-runtime");
function ApprovalCard({ approval }) {
  const { needs: copy } = useCopy();
  const answering = useAnswer(approval);
  const reason = useReason(approval);
  const call3 = useFeed((state) => multilineCallOf(approval, state));
  function onKeyDown(event) {
    const { key, target, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    const allows = key === "Enter" && !(target instanceof HTMLButtonElement);
    if (!allows && key !== "Escape" || altKey || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat && !answering.busy) answering.answer(allows);
  }
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("section", { className: "cs cs-approval", "aria-label": copy.waitsForApproval, onKeyDown, children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("header", { className: "cs-row", "data-tone": "warning", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Dot, { tone: "warning" }),
      copy.waitsForApproval
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(FullText, { children: reason || approval.tool }),
    call3 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(FullText, { code: true, children: argumentsText(call3.args, reason) }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("footer", { className: "cs-row cs-wrap", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(ErrorNote, { error: answering.error }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { className: "cs-actions", children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(AnswerButtons, { ...answering }) })
    ] })
  ] });
}

// ui/approvals/approvals.css
var approvals_default = "/* The card is shaped like DSH's own approval card. */\n.cs-approval {\n  flex: none;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));\n  max-width: var(--dsh-chat-content-width, 748px);\n  margin: 8px auto 12px;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-state-warn-secondary);\n  border-radius: 16px;\n  background: var(--dsw-alias-bg-layer-1);\n  box-shadow: var(--dsw-shadow-lv2);\n}\n.cs-approval > * {\n  padding: 10px 16px;\n}\n.cs-approval > header {\n  background: var(--dsw-alias-state-warn-tertiary);\n}\n.cs-approval > .cs-text:not(.cs-mono) {\n  max-height: 45dvh;\n  font-size: 14px;\n  line-height: 22px;\n  outline-offset: -2px;\n}\n.cs-approval > .cs-mono {\n  margin: 0 16px 10px;\n}\n.cs-approval > footer {\n  border-top: var(--cs-line);\n}\n";

// ui/board/board-button.tsx
var import_react13 = require("react");

// ui/kit/problems.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function hasProblems({ link, sections: { health, settings } }) {
  const standsDown = FEATURE_NAMES.some((feature2) => settings?.unmet[feature2]?.length);
  return link === "offline" || standsDown || Boolean(health?.fault || health?.recent.length || settings?.wrong.length);
}
function Notice({
  title,
  lines,
  children
}) {
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "cs-notice", role: "alert", children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(WarningIcon, { size: 16 }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "cs-grow", children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("strong", { children: title }),
      lines.map((line) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("p", { children: visible(line) }, line))
    ] }),
    children
  ] });
}
function StoodDown() {
  const { problems: copy, settings } = useCopy();
  const { unmet = {} } = useSection("settings") ?? {};
  const lines = FEATURE_NAMES.flatMap((feature2) => {
    const lacks = unmet[feature2] ?? [];
    return lacks.length > 0 ? [copy.standsDown(settings.fields[feature2][0], lacks)] : [];
  });
  return lines.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notice, { title: copy.stoodDown, lines });
}
function Problems() {
  const { feed, page } = useApp();
  const gaps = useStore(page.gaps);
  const { problems: copy, say: say2, dismiss } = useCopy();
  const action = useAction();
  const offline = useFeed(({ link }) => link === "offline");
  const { fault, recent = [] } = useSection("health") ?? {};
  const { known = {}, wrong = [] } = useSection("settings") ?? {};
  const explainKey = (key) => key === "" ? copy.noMapping : Object.hasOwn(known, key) ? copy.wrongValue(key) : copy.unknownKey(key);
  if (offline) {
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notice, { title: copy.offline, lines: [copy.offlineHint], children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ActionButton, { onClick: feed.restart, children: copy.retry }) });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    fault && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notice, { title: copy.fault, lines: [say2(fault)] }),
    wrong.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notice, { title: copy.settings, lines: wrong.map(explainKey) }),
    gaps.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notice, { title: copy.pageChanged, lines: [copy.gaps(gaps)] }),
    recent.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Notice, { title: copy.recent, lines: recent, children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ActionButton, { disabled: action.busy, onClick: () => action.send("clear-problems", {}), children: dismiss }) })
  ] });
}

// ui/board/board-dialog.tsx
var import_react12 = require("react");

// ui/kit/session-link.tsx
var import_react5 = require("react");
var import_jsx_runtime8 = require("react/jsx-runtime");
var OnNavigate = (0, import_react5.createContext)(() => {
});
function useOpenSession() {
  const { sessions } = useApp().page;
  const onNavigate = (0, import_react5.useContext)(OnNavigate);
  return (sessionId) => {
    sessions.open(sessionId);
    onNavigate();
  };
}
function SessionLink({ id, fallback: fallback2 }) {
  const copy = useCopy();
  const open = useOpenSession();
  const title = useTitle(id) ?? fallback2 ?? copy.untitled;
  if (!useCanOpen(id)) {
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "cs-name", title: copy.cannotOpen, children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Words, { children: title }) });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("button", { type: "button", className: "cs-name cs-link", title: visible(title), onClick: () => open(id), children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Words, { children: title }) });
}

// ui/board/board-icon.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function BoardIcon({ size }) {
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(
    "svg",
    {
      width: size,
      height: size,
      viewBox: "0 0 16 16",
      fill: "none",
      stroke: "currentColor",
      strokeWidth: "1.3",
      strokeLinecap: "round",
      "aria-hidden": true,
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("rect", { x: "1.2", y: "1.2", width: "13.6", height: "13.6", rx: "3.2" }),
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("path", { d: "M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2" })
      ]
    }
  );
}

// ui/board/lists.tsx
var import_react6 = require("react");
var import_jsx_runtime10 = require("react/jsx-runtime");
var MORE_AT_ONCE = 50;
function Capped({ first, children }) {
  const { board: copy } = useCopy();
  const [shown, setShown] = (0, import_react6.useState)(first);
  const hidden = children.length - shown;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(import_jsx_runtime10.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("ul", { className: "cs-rows", children: children.slice(0, shown) }),
    hidden > 0 && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("button", { type: "button", className: "cs-more cs-rows-more", onClick: () => setShown(shown + MORE_AT_ONCE), children: copy.showMore(Math.min(hidden, MORE_AT_ONCE), hidden) })
  ] });
}

// ui/board/claims.tsx
var import_jsx_runtime11 = require("react/jsx-runtime");
var CLAIMS_SHOWN = 6;
function Claim({ sessionId, path, name, kind, purpose, waiters }) {
  const { claims: copy } = useCopy();
  const action = useAction();
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("li", { className: "cs-claim", children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "cs-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("div", { className: "cs-grow", children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Code, { children: name }) }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(ActionButton, { disabled: action.busy, onClick: () => action.send("release-claim", { sessionId, path }), children: copy.release })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "cs-row cs-wrap cs-facts", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(SessionLink, { id: sessionId }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Words, { children: purpose ?? copy.kinds[kind] })
    ] }),
    waiters.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "cs-row cs-wrap cs-facts", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { "data-tone": "warning", children: copy.waiting }),
      [...new Set(waiters)].map((id) => /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(SessionLink, { id }, id))
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(ErrorNote, { error: action.error })
  ] });
}
function Claims({ query }) {
  const { claims: copy } = useCopy();
  const claims = (useSection("claims") ?? []).filter((claim) => matches(query, claim.name, claim.purpose, claim.sessionId)).sort((a, b) => b.waiters.length - a.waiters.length);
  if (claims.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("section", { className: "cs-stack", "aria-label": copy.title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("header", { className: "cs-row cs-section-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("h3", { children: copy.title }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { className: "cs-faint", children: claims.length })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("div", { className: "cs-panel", children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Capped, { first: CLAIMS_SHOWN, children: claims.map((claim) => /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Claim, { ...claim }, `${claim.sessionId} ${claim.path}`)) }) })
  ] });
}

// ui/kit/context-meter.tsx
var import_jsx_runtime12 = require("react/jsx-runtime");
var compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
function ContextMeter({ use, spelledOut = false }) {
  const copy = useCopy();
  const tokens = compact.format(use.tokens);
  if (!use.window) return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { className: "cs-meter", children: copy.context.tokens(tokens) });
  const percent = Math.min(100, Math.round(100 * use.tokens / use.window));
  const amount = copy.context.of(tokens, compact.format(use.window));
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("span", { className: "cs-meter", title: `${copy.context.label}: ${amount}`, children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { className: "cs-meter-bar", role: "meter", "aria-label": copy.context.label, "aria-valuenow": percent, children: /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { style: { width: `${percent}%` } }) }),
    percent,
    "%",
    spelledOut && ` · ${amount}`
  ] });
}

// ui/kit/icon-button.tsx
var import_react7 = require("react");
var import_jsx_runtime13 = require("react/jsx-runtime");
var COPIED_MS = 1500;
function IconButton({ label, children, ...rest }) {
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Tooltip, { label, side: "bottom", children: /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("button", { type: "button", className: "cs-icon-button", "aria-label": label, ...rest, children }) });
}
function CopyId({ id }) {
  const copy = useCopy();
  const [copied, setCopied] = (0, import_react7.useState)(false);
  (0, import_react7.useEffect)(() => {
    const timer = copied ? setTimeout(() => setCopied(false), COPIED_MS) : void 0;
    return () => clearTimeout(timer);
  }, [copied]);
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(IconButton, { label: copied ? copy.copied : copy.copyId, onClick: () => void writeClipboard(id).then(setCopied), children: copied ? /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(CheckIcon, { size: 14 }) : /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(CopyIcon, { size: 14 }) });
}

// ui/resume/continue-buttons.tsx
var import_jsx_runtime14 = require("react/jsx-runtime");
function ContinueButtons({ of, action }) {
  const copy = useCopy();
  const { sessionId, cut, continuing } = of;
  const disabled = action.busy || continuing;
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(import_jsx_runtime14.Fragment, { children: [
    cut && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
      ActionButton,
      {
        variant: "ghost",
        disabled,
        onClick: () => action.send("dismiss-interruption", { sessionId }),
        children: copy.dismiss
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
      ActionButton,
      {
        variant: cut ? "primary" : "outline",
        disabled,
        onClick: () => action.send("continue", { sessionId }),
        children: continuing ? copy.resume.continuing : copy.resume.continue
      }
    )
  ] });
}

// ui/board/ago.tsx
var import_react8 = require("react");
var import_jsx_runtime15 = require("react/jsx-runtime");
var TICK_MS = 2e4;
function Ago({ time }) {
  const copy = useCopy();
  const [now, setNow] = (0, import_react8.useState)(Date.now);
  (0, import_react8.useEffect)(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const date = new Date(time);
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("time", { className: "cs-faint cs-fixed", dateTime: date.toISOString(), title: date.toLocaleString(copy.locale), children: copy.ago(Math.max(0, Math.floor((now - time) / 6e4))) });
}

// ui/board/lines.tsx
var import_jsx_runtime16 = require("react/jsx-runtime");
var LINES_SHOWN = 8;
var URGENCY = Object.keys(LINE_TONES);
function Line({ line, task, dismissed }) {
  const copy = useCopy();
  const action = useAction();
  const { sessionId, status, context, earlier } = line;
  const doing = task ? `${task.id} ${task.title}` : line.doing;
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("li", { className: "cs-line", children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "cs-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Dot, { tone: LINE_TONES[status] }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(SessionLink, { id: sessionId }),
      line.leader && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Tag, { children: "Leader" }),
      line.inWorktree && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Tag, { children: copy.cards.worktree }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "cs-actions", children: [
        dismissed && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(ContinueButtons, { of: dismissed, action }),
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(CopyId, { id: sessionId })
      ] })
    ] }),
    doing && !line.title?.startsWith(doing) && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("p", { className: "cs-soft cs-one-line", title: visible(doing), children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Words, { children: doing }) }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "cs-row cs-wrap cs-facts", children: [
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { "data-tone": LINE_TONES[status], children: copy.lineStatus[status] }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Ago, { time: line.activeAt }),
      context && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(ContextMeter, { use: context })
    ] }),
    earlier.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "cs-row cs-wrap cs-facts", children: [
      copy.board.earlier,
      earlier.map((id) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(SessionLink, { id }, id))
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(ErrorNote, { error: action.error })
  ] });
}
function byUrgency(a, b) {
  const resting = LINE_TONES[a.status] === "quiet";
  return URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || (resting ? b.activeAt - a.activeAt : 0);
}
function Lines({ query }) {
  const { board: copy } = useCopy();
  const dismissed = useSection("interruptions")?.filter(({ cut }) => !cut);
  const underWay = useSection("tasks")?.filter((task) => task.open);
  const lines = (useSection("lines") ?? []).filter((line) => matches(query, line.title, line.workspace, line.doing, line.sessionId)).sort(byUrgency);
  const taskOf = ({ sessionId }) => {
    const own = underWay?.filter((task) => task.worker === sessionId);
    return own?.find((task) => task.status !== "waiting") ?? own?.[0];
  };
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("section", { className: "cs-stack", "aria-label": copy.lines, children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("header", { className: "cs-row cs-section-head", children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("h3", { children: copy.lines }) }),
    lines.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("p", { className: "cs-placeholder", children: query ? copy.noMatch : copy.noLines }),
    Array.from(
      Map.groupBy(lines, (line) => line.folder),
      ([folder, group]) => /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("section", { className: "cs-panel", "aria-label": group[0]?.workspace ?? folder, children: [
        /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("h4", { className: "cs-row", title: folder, children: [
          /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(FolderIcon, { size: 14 }),
          /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "cs-name", children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Words, { children: group[0]?.workspace ?? folder }) }),
          /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "cs-faint", children: group.length })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Capped, { first: LINES_SHOWN, children: group.map((line) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
          Line,
          {
            line,
            task: taskOf(line),
            dismissed: dismissed?.find((each) => each.sessionId === line.sessionId)
          },
          line.id
        )) })
      ] }, folder)
    )
  ] });
}

// ui/kit/fold.tsx
var import_react9 = require("react");
var import_jsx_runtime17 = require("react/jsx-runtime");
function Fold({ label, startsOpen = false, children }) {
  const [open, setOpen] = (0, import_react9.useState)(startsOpen);
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("div", { className: "cs-fold", children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("button", { type: "button", className: "cs-more", "aria-expanded": open, onClick: () => setOpen(!open), children: [
      /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(RightIcon, { size: 12, className: "cs-chevron" }),
      label
    ] }),
    open && children
  ] });
}

// ui/resume/cut-off.tsx
var import_jsx_runtime18 = require("react/jsx-runtime");
var KINDS = ["unknown", "approvals", "jobs", "questions", "notStarted"];
function CutOff({ cut, waiting }) {
  const { resume: copy } = useCopy();
  const calls = KINDS.flatMap((kind) => cut[kind].map((text6) => ({ kind, text: text6 })));
  const losses = [
    cut.subagents.length > 0 && copy.subagents(cut.subagents.length),
    cut.background && copy.background,
    cut.lostMessage && copy.lostMessage
  ].filter(Boolean);
  const notes = [...losses, calls.length + losses.length === 0 && copy.reply, waiting && copy.waiting(waiting)].filter(
    Boolean
  );
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)(import_jsx_runtime18.Fragment, { children: [
    calls.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("ul", { className: "cs-list cs-cut-off", children: calls.map(({ kind, text: text6 }, index) => /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("li", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("span", { className: "cs-soft", children: copy.calls[kind] }),
      " ",
      kind === "questions" ? /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Words, { children: text6 }) : /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Code, { children: text6 })
    ] }, index)) }),
    notes.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("p", { className: "cs-soft", children: notes.join(" ") })
  ] });
}

// ui/board/need.tsx
var import_jsx_runtime19 = require("react/jsx-runtime");
function Need({ kind, tone = "warning", subject, actions, error, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("li", { className: "cs-need", "aria-label": kind, children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("div", { className: "cs-row cs-need-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Tag, { tone, children: kind }),
      subject
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("div", { className: "cs-stack cs-need-body", children: [
      children,
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(ErrorNote, { error })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("div", { className: "cs-actions", children: actions })
  ] });
}

// ui/board/approval.tsx
var import_jsx_runtime20 = require("react/jsx-runtime");
function Approval({ callId, sessionId, tool, args }) {
  const { needs: copy } = useCopy();
  const open = useOpenSession();
  const canOpen = useCanOpen(sessionId);
  const offered = useStore(useApp().page.approvals).get(sessionId);
  const approval = offered?.tool === tool && offered.callId === callId ? offered : void 0;
  const answering = useAnswer(approval);
  const reason = useReason(approval);
  const details = approval && isOurs(approval) ? "" : argumentsText(args, reason);
  const actions = approval ? /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(AnswerButtons, { ...answering }) : /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(ActionButton, { disabled: !canOpen, onClick: () => open(sessionId), children: copy.open });
  const subject = /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(import_jsx_runtime20.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(SessionLink, { id: sessionId }),
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("span", { className: "cs-id", children: tool })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(Need, { kind: copy.approval, subject, actions, error: answering.error, children: [
    reason && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(FullText, { children: reason }),
    details && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(FullText, { code: true, children: details }),
    offered && !approval && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("p", { className: "cs-faint", children: copy.behindAnother })
  ] });
}

// ui/kit/findings.tsx
var import_jsx_runtime21 = require("react/jsx-runtime");
function Findings({ items }) {
  const { say: say2 } = useCopy();
  return items.map((finding, index) => /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("p", { className: "cs-finding", children: [
    /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(WarningIcon, {}),
    /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Sentence, { children: say2(finding) })
  ] }, index));
}

// ui/kit/labelled.tsx
var import_jsx_runtime22 = require("react/jsx-runtime");
function Labelled({ label, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "cs-labelled", role: "group", "aria-label": label, children: [
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("div", { className: "cs-label", "aria-hidden": true, children: label }),
    children
  ] });
}
function LabelledList({ label, items }) {
  if (items.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Labelled, { label, children: /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("ul", { className: "cs-list", children: items.map((item, index) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("li", { children: item }, index)) }) });
}

// src/protocol/reasons/findings.ts
var text = string();
var LOSSES = {
  "checkout-remade": { damage: picklist(["gone", "incomplete", "emptied"]), hadUnsavedWork: boolean(), lost: Few }
};
var DOUBTS = {
  ...LOSSES,
  "changed-nothing": {},
  "fails-as-it-was": { files: Few, ended: CommandEnding },
  "hook-refused": { ended: CommandEnding, output: text },
  "not-reviewed": { cause: Cause }
};
var LEFT_OUT_REASONS = {
  "left-out-key": {},
  "left-out-large": {},
  "left-out-link": {},
  "left-out-cache": {},
  "left-out-repository": {},
  "left-out-check": {},
  "left-out-setup": {}
};
var FINDINGS = {
  ...DOUBTS,
  "nothing-ran": {},
  "unread-powershell": {},
  "no-test-run": {},
  "last-run-unknown": { command: text },
  "last-run-failed": { command: text, ended: CommandEnding },
  "last-run-unfinished": { command: text, ended: CommandEnding },
  "exit-of-later-part": { command: text },
  "changed-after-run": { files: text },
  "still-in-background": { command: text },
  "worked-elsewhere": { folder: text }
};
var MAIL_NOTES = {
  "person-steered": { messages: number() },
  "team-stays": { names: text },
  "summary-by-agent": {},
  "summary-from-log": {}
};
var Loss = schemaOf(LOSSES);
var Doubt = schemaOf(DOUBTS);
var LeftOutReason = schemaOf(LEFT_OUT_REASONS);

// src/protocol/reasons/merges.ts
var text2 = string();
var MERGE_REASONS = {
  "merge-impossible": { cause: Cause },
  "merge-worktree-in-use": {},
  "merge-cut-off": { cause: Cause },
  "merge-doubtful": { task: text2, doubts: pipe(array(Doubt), readonly()) },
  "merge-changed-since-card": {},
  "merge-conflict-sent-back": { target: text2, files: Few },
  "merge-conflict": { target: text2, files: Few },
  "merge-check-failed": { ended: CommandEnding, files: Few },
  "merge-checkout-dirty": { files: Few },
  "merge-checkout-busy": {},
  "merge-checkout-locked": { file: text2 },
  "merge-files-claimed": { files: Few },
  "merge-target-moved": { target: text2 },
  "kept-in-use": {}
};
var WITH_CAUSES = { ...MERGE_REASONS, ...CAUSES };
var MergeReason = schemaOf(WITH_CAUSES);

// src/protocol/reasons/notices.ts
var text3 = string();
var NOTICE_SUMMARIES = {
  "notice-continuing": {},
  "notice-restart": {},
  "notice-task-cancelled": { task: text3 },
  "notice-task-merged": { task: text3 },
  "notice-files-free": { paths: text3 },
  "notice-claim-ended": { paths: text3 },
  "notice-others-at-work": { sessions: number() },
  "notice-wrap-up": {},
  "notice-handed-off": { successor: text3 },
  verbatim: CAUSES.verbatim
};
var NoticeSummary = schemaOf(NOTICE_SUMMARIES);

// src/protocol/reasons/phrases.ts
var OpenItem = picklist(["stopped", "cut-short", "background", "unknown-call"]);
var StandardStep = picklist(["wait", "todo", "carry-on", "finish"]);
var PHRASES = {
  "summary-state": {},
  "summary-no-reply": {},
  "summary-open": { items: array(OpenItem), todos: number() },
  /** Without `step`, the phrase is only a label, and the person's words or a todo follow it. */
  "summary-next": { step: optional(StandardStep) },
  "report-sent-back": {}
};

// src/protocol/reasons/refusals.ts
var text4 = string();
var members = pipe(array(text4), readonly());
var feature = picklist(FEATURE_NAMES);
var PathFlaw = picklist(["empty", "unclosed", "unsupported", "alternatives"]);
var FAULTS = {
  "host-unusable": { members },
  "second-host": { file: text4 },
  "ledger-damaged": { path: text4, place: optional(text4) },
  "ledger-newer": { path: text4, format: number() },
  "ledger-unopenable": { path: text4, detail: text4 }
};
var REFUSALS = {
  ...FAULTS,
  "ledger-unwritable": { path: text4, detail: text4 },
  "shutting-down": {},
  "member-missing": { member: text4 },
  "member-changed": { member: text4 },
  "feature-off": { feature },
  "feature-unavailable": { feature, members },
  "no-action": {},
  "request-malformed": { place: optional(text4) },
  "no-session": {},
  "no-task": {},
  "session-archived": {},
  "no-working-directory": {},
  "handed-off": {},
  "not-interrupted": {},
  "already-handed-off": { successor: text4 },
  "handoff-not-due": {},
  "handoff-of-nothing": {},
  "handoff-unread": {},
  "handoff-leaves-team": { names: text4 },
  "next-too-long": { length: number(), limit: number() },
  "successor-not-made": { cause: Cause },
  "merge-usage": {},
  "no-worktree": { task: text4 },
  "task-still-open": { task: text4, status: text4 },
  "task-never-started": { task: text4 },
  "not-left-out": { task: text4, path: text4 },
  "merge-refused": { why: MergeReason, output: text4, log: optional(text4) },
  "release-needs-path": {},
  "nobody-holds": { path: text4 },
  "path-unusable": { path: text4, flaw: PathFlaw },
  "path-outside": { path: text4, workspace: text4 }
};

// src/protocol/reasons/tasks.ts
var text5 = string();
var TASK_REASONS = {
  // The task has not started.
  "awaits-task": { task: text5, until: picklist(["complete", "merged"]) },
  /** The task that the worker is on is named only to its own Leader. */
  "worker-busy": { task: optional(text5) },
  "leader-archived": {},
  "leader-halted": {},
  "no-free-slot": { maxWorkers: number() },
  "claims-unavailable": { members: pipe(array(text5), readonly()) },
  "paths-held": { path: text5 },
  // The worker has begun, and stands still.
  "awaits-approval": { tool: text5 },
  "awaits-answer": {},
  "awaits-file": { path: optional(text5) },
  "awaits-reminder": { dueAt: number() },
  "cut-off-by-restart": {},
  // The task has completed or failed.
  "empty-reply": {},
  "stopped-short": { stated: text5 },
  "output-limit": {},
  "turn-error": { detail: text5 },
  "turn-unknown": { kind: text5 },
  "worker-not-started": { cause: Cause },
  "worker-gone": {},
  "brief-refused": {},
  "not-committed": { cause: Cause },
  "conflict-left": { files: Few },
  "check-failed": { ended: CommandEnding, run: number(), runsAllowed: number() },
  // The task was cancelled.
  "cancelled-by-leader": {},
  "cancelled-by-person": {},
  "worker-stopped": {},
  "worker-stopped-waiting": {},
  "worker-archived": {},
  "turn-aborted": { detail: optional(text5) },
  "leader-gone": {},
  "brief-lost": { why: optional(Discard) },
  "predecessor-ended": { task: text5, status: picklist(["failed", "cancelled"]) }
};
var NOTES = { ...TASK_REASONS, ...HOLDS, verbatim: CAUSES.verbatim };
var TaskReason = schemaOf(NOTES);

// src/protocol/reasons/index.ts
var REASONS = {
  ...COMMAND_ENDINGS,
  ...CAUSES,
  ...HOLDS,
  ...DISCARDS,
  ...TASK_REASONS,
  ...MERGE_REASONS,
  ...FINDINGS,
  ...LEFT_OUT_REASONS,
  ...MAIL_NOTES,
  ...NOTICE_SUMMARIES,
  ...PHRASES,
  ...REFUSALS
};
var Reason = schemaOf(REASONS);

// ui/cards/logged-reason.ts
var LoggedReason = union([
  Reason,
  pipe(
    string(),
    transform((text6) => ({ code: "verbatim", params: { text: text6 } }))
  )
]);

// ui/cards/evidence.tsx
var import_jsx_runtime23 = require("react/jsx-runtime");
var EvidenceData = object({
  verdict: picklist(["passed", "doubtful", "failed", "unchecked"]),
  check: optional(
    object({
      command: string(),
      ended: optional(LoggedReason),
      output: optional(string()),
      log: optional(string())
    })
  ),
  findings: array(LoggedReason),
  files_changed: array(string()),
  files_changed_more: number(),
  diffstat: optional(object({ added: number(), removed: number() })),
  left_out: optional(array(object({ path: string(), reason: LoggedReason })), []),
  left_out_more: optional(number(), 0),
  commands: array(object({ command: string(), ended: LoggedReason })),
  commands_more: number()
});
function toneOf(ended) {
  if (ended.code === "exited") return ended.params.exitCode === 0 ? "done" : "error";
  return ["timed-out", "timed-out-after", "killed"].includes(ended.code) ? "error" : "quiet";
}
function Evidence({ data }) {
  const { evidence: copy, say: say2, more } = useCopy();
  const parsed = safeParse(EvidenceData, data);
  if (!parsed.success) return null;
  const {
    verdict,
    check,
    findings,
    files_changed: files,
    files_changed_more: moreFiles,
    diffstat,
    left_out: leftOut,
    left_out_more: moreLeftOut,
    commands,
    commands_more: moreCommands
  } = parsed.output;
  return /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("section", { className: "cs-evidence", "aria-label": copy.title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "cs-row cs-wrap", children: [
      /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("strong", { children: copy.title }),
      /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Tag, { tone: VERDICT_TONES[verdict], children: copy.verdicts[verdict] }),
      /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "cs-faint", children: copy.source })
    ] }),
    check && /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)(Labelled, { label: copy.check, children: [
      /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "cs-command", children: [
        /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Code, { children: check.command }),
        check.ended && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Tag, { tone: toneOf(check.ended), children: say2(check.ended) })
      ] }),
      check.output && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(FullText, { code: true, children: check.output }),
      check.log && /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("p", { className: "cs-faint", children: [
        copy.wholeOutput,
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Code, { children: check.log })
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Findings, { items: findings }),
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Labelled, { label: copy.files, children: /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "cs-chips", children: [
      files.map((file, index) => /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Code, { children: file }, index)),
      files.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "cs-soft", children: copy.none }),
      moreFiles > 0 && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "cs-faint", children: more(moreFiles) }),
      diffstat && files.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "cs-faint", children: `+${diffstat.added} −${diffstat.removed}` })
    ] }) }),
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(
      LabelledList,
      {
        label: moreLeftOut > 0 ? `${copy.leftOut} (${more(moreLeftOut)})` : copy.leftOut,
        items: leftOut.map(({ path, reason }, index) => /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "cs-command", children: [
          /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Code, { children: path }),
          /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Tag, { children: say2(reason) })
        ] }, index))
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(
      LabelledList,
      {
        label: moreCommands > 0 ? copy.lastCommands(commands.length, commands.length + moreCommands) : copy.commands,
        items: commands.map(({ command, ended }, index) => /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "cs-command", children: [
          /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Code, { children: command }),
          /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Tag, { tone: toneOf(ended), children: say2(ended) })
        ] }, index))
      }
    )
  ] });
}

// ui/cards/worded-prose.tsx
var import_jsx_runtime24 = require("react/jsx-runtime");
function WordedProse({ phrases, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Prose, { children: reword(children, phrases, useStore(useApp().page.language)) });
}
function ReportProse({ children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(WordedProse, { phrases: [{ code: "report-sent-back" }], children });
}

// ui/board/task-details.tsx
var import_jsx_runtime25 = require("react/jsx-runtime");
function TaskDetails({ task }) {
  const { tasks: copy, cards, loading, say: say2 } = useCopy();
  const worker = useFeed(({ sections }) => sections.lines?.find((line) => task.open && line.sessionId === task.worker));
  const { value, error } = useQuery("task", { taskId: task.id }, [task, worker?.activeAt, worker?.context]);
  if (!value) return error ? /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(ErrorNote, { error }) : /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("p", { className: "cs-faint", children: loading });
  return /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("div", { className: "cs-stack cs-task-details", children: [
    task.worker && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Labelled, { label: copy.worker, children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("div", { className: "cs-row", children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(SessionLink, { id: task.worker }) }) }),
    task.merge && /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)(Labelled, { label: cards.worktree, children: [
      /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("p", { children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Words, { children: copy.mergeInto(task.merge.target, task.merge.commit?.slice(0, 7)) }) }),
      task.merge.reason && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("p", { className: "cs-soft", children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Words, { children: task.merge.commit ? copy.staysOnDisk(say2(task.merge.reason)) : say2(task.merge.reason) }) })
    ] }),
    value.brief && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Labelled, { label: cards.brief, children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Prose, { children: value.brief }) }),
    (value.report || !task.open) && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Labelled, { label: task.open ? copy.latestWords : copy.report, children: value.report ? /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(ReportProse, { children: value.report }) : /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("p", { className: "cs-soft", children: copy.noReport }) }),
    task.worker && task.status !== "queued" && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Evidence, { data: value.evidence })
  ] });
}

// ui/board/needs-you.tsx
var import_jsx_runtime26 = require("react/jsx-runtime");
var NEEDS_SHOWN = 12;
function needsOf({ approvals = [], questions = [], interruptions = [], tasks = [] }) {
  return {
    approvals,
    questions,
    interruptions: interruptions.filter(({ cut }) => cut),
    failures: tasks.filter((task) => task.needsPerson).reverse()
  };
}
function countNeeds(sections) {
  return Object.values(needsOf(sections)).flat().length;
}
function Question({ sessionId, questions }) {
  const { needs: copy } = useCopy();
  const open = useOpenSession();
  const answer = /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(ActionButton, { variant: "primary", disabled: !useCanOpen(sessionId), onClick: () => open(sessionId), children: copy.answer });
  return /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Need, { kind: copy.question, subject: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(SessionLink, { id: sessionId }), actions: answer, children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(FullText, { children: questions.join("\n") || copy.plan }) });
}
function Interruption(interruption) {
  const copy = useCopy();
  const action = useAction();
  const { sessionId, cut, waiting } = interruption;
  return /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(
    Need,
    {
      kind: copy.lineStatus.interrupted,
      subject: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(SessionLink, { id: sessionId }),
      actions: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(ContinueButtons, { of: interruption, action }),
      error: action.error,
      children: cut && /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(CutOff, { cut, waiting })
    }
  );
}
function Failure({ task }) {
  const copy = useCopy();
  const action = useAction();
  const subject = /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)(import_jsx_runtime26.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "cs-name", children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Words, { children: task.title }) }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "cs-id", children: task.id })
  ] });
  const dismiss = /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(ActionButton, { disabled: action.busy, onClick: () => action.send("dismiss-task", { taskId: task.id }), children: copy.dismiss });
  return /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)(Need, { kind: copy.needs.failure, tone: "error", subject, actions: dismiss, error: action.error, children: [
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("p", { className: "cs-soft", children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Words, { children: task.note ? copy.say(task.note) : "" }) }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Fold, { label: copy.needs.details, children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(TaskDetails, { task }) })
  ] });
}
function NeedsYou() {
  const { page } = useApp();
  const { needs: copy } = useCopy();
  const action = useAction();
  const { approvals, questions, interruptions, failures } = needsOf(useFeed(({ sections }) => sections));
  const rows = [
    ...approvals.map((each) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Approval, { ...each }, each.id)),
    ...questions.map((each) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Question, { ...each }, `${each.sessionId} ${each.id}`)),
    ...interruptions.map((each) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Interruption, { ...each }, each.sessionId)),
    ...failures.map((task) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Failure, { task }, task.id))
  ];
  async function continueAll() {
    const errors = [];
    for (const { sessionId } of interruptions)
      await call(page, "continue", { sessionId }).catch((error) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }
  return /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("section", { className: "cs-stack", "aria-label": copy.title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("header", { className: "cs-row cs-section-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("h3", { children: copy.title }),
      rows.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "cs-badge", children: rows.length }),
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("div", { className: "cs-actions", children: interruptions.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(ActionButton, { disabled: action.busy, onClick: () => action.attempt(continueAll), children: copy.continueAll(interruptions.length) }) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(ErrorNote, { error: action.error }),
    rows.length > 0 ? /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("div", { className: "cs-panel", children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Capped, { first: NEEDS_SHOWN, children: rows }) }) : /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("p", { className: "cs-row cs-placeholder", children: [
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(CheckIcon, { size: 14 }),
      copy.none
    ] })
  ] });
}

// ui/board/task-graph.tsx
var import_react11 = require("react");

// ui/board/graph-layout.ts
var NODES_SHOWN = 30;
function chainsOf(tasks) {
  const chainOf = /* @__PURE__ */ new Map();
  for (const { id, after } of tasks) {
    const joined = new Set(after.flatMap((earlier) => chainOf.get(earlier) ?? []));
    if (joined.size > 0) {
      for (const [member, chain] of chainOf) if (joined.has(chain)) chainOf.set(member, id);
    }
    chainOf.set(id, id);
  }
  return [...Map.groupBy(tasks, (task) => chainOf.get(task.id)).values()].filter((chain) => chain.length > 1).reverse();
}
function layOut(tasks) {
  const chains = chainsOf(tasks);
  const unfinished = chains.filter((chain) => chain.some((task) => task.open));
  const drawn = unfinished.length > 0 ? unfinished : chains.slice(0, 1);
  const nodes = /* @__PURE__ */ new Map();
  let top = 0;
  for (const chain of drawn) {
    const firstOpen = Math.max(
      0,
      chain.findIndex((task) => task.open)
    );
    const start = Math.max(0, Math.min(firstOpen - 1, chain.length - NODES_SHOWN));
    const nextRow = [];
    for (const task of chain.slice(start, start + NODES_SHOWN - nodes.size)) {
      const earlier = task.after.flatMap((id) => nodes.get(id) ?? []);
      const column = Math.max(0, ...earlier.map((node) => node.column + 1));
      const row = Math.max(nextRow[column] ?? top, earlier[0]?.row ?? top);
      nextRow[column] = row + 1;
      nodes.set(task.id, { task, column, row });
    }
    top = Math.max(top, ...nextRow);
  }
  return { nodes: [...nodes.values()], omitted: drawn.flat().length - nodes.size };
}

// ui/board/task.tsx
var import_react10 = require("react");
var import_jsx_runtime27 = require("react/jsx-runtime");
var MERGE_TONES = { unmerged: "quiet", refused: "error", merged: "done" };
function Task({ task, startsOpen = false }) {
  const { tasks: copy, evidence, say: say2 } = useCopy();
  const action = useAction();
  const [open, setOpen] = (0, import_react10.useState)(startsOpen);
  const [confirming, setConfirming] = (0, import_react10.useState)(false);
  return /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("li", { className: "cs-task", children: [
    /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "cs-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)(
        "button",
        {
          type: "button",
          className: "cs-row cs-grow cs-task-title",
          "aria-expanded": open,
          onClick: () => setOpen(!open),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(RightIcon, { size: 12, className: "cs-chevron" }),
            /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("span", { className: "cs-name", children: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Words, { children: task.title }) }),
            /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("span", { className: "cs-id", children: task.id })
          ]
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Ago, { time: task.at }),
      task.open && /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(ActionButton, { variant: "ghost", disabled: action.busy, onClick: () => setConfirming(!confirming), children: confirming ? copy.keep : copy.cancel })
    ] }),
    (task.verdict || task.merge) && /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "cs-chips", children: [
      task.verdict && /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Tag, { tone: VERDICT_TONES[task.verdict], children: evidence.verdicts[task.verdict] }),
      task.merge && /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Tag, { tone: MERGE_TONES[task.merge.state], children: copy.merge[task.merge.state] })
    ] }),
    task.note && /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("p", { className: open ? "cs-faint" : "cs-faint cs-one-line", children: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Words, { children: say2(task.note) }) }),
    confirming && task.open && /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "cs-row cs-wrap cs-confirm", children: [
      /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("p", { className: "cs-lead", children: copy.confirm }),
      /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(
        ActionButton,
        {
          variant: "primary",
          disabled: action.busy,
          onClick: () => action.send("cancel-task", { taskId: task.id }),
          children: copy.confirmCancel
        }
      )
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(ErrorNote, { error: action.error }),
    open && /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(TaskDetails, { task })
  ] });
}

// ui/board/task-graph.tsx
var import_jsx_runtime28 = require("react/jsx-runtime");
var WIDTH = 164;
var HEIGHT = 48;
var GAP_X = 40;
var GAP_Y = 14;
function cornerOf({ column, row }) {
  return { left: column * (WIDTH + GAP_X), top: row * (HEIGHT + GAP_Y) };
}
function curve(x, from, to) {
  return `C${x + GAP_X / 2} ${from} ${x + GAP_X / 2} ${to} ${x + GAP_X - 4} ${to}`;
}
function edge(from, to) {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const [x, y, lastX, lastY] = [start.left + WIDTH, start.top + HEIGHT / 2, end.left - GAP_X, end.top + HEIGHT / 2];
  const lane = start.top + HEIGHT + GAP_Y / 2;
  const way = x === lastX ? curve(x, y, lastY) : `${curve(x, y, lane)}H${lastX}${curve(lastX, lane, lastY)}`;
  return `M${x} ${y}${way}h3m-4 -3.5l4 3.5l-4 3.5`;
}
function TaskGraph({ tasks }) {
  const copy = useCopy();
  const { nodes, omitted } = (0, import_react11.useMemo)(() => layOut(tasks), [tasks]);
  const [chosenId, choose] = (0, import_react11.useState)();
  if (nodes.length === 0) return null;
  const chosen = nodes.find(({ task }) => task.id === chosenId)?.task;
  const earlierThan = ({ task }) => nodes.filter((node) => task.after.includes(node.task.id));
  const width = Math.max(...nodes.map((node) => cornerOf(node).left)) + WIDTH;
  const height = Math.max(...nodes.map((node) => cornerOf(node).top)) + HEIGHT + GAP_Y;
  return /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("section", { className: "cs-status-group", "aria-label": copy.tasks.order, children: [
    /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("h5", { className: "cs-row", children: [
      copy.tasks.order,
      omitted > 0 && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "cs-faint", children: copy.tasks.notDrawn(omitted) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("div", { className: "cs-graph", children: /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("div", { style: { width, height }, children: [
      /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("svg", { width, height, "aria-hidden": true, children: nodes.flatMap(
        (to) => earlierThan(to).map((from) => /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("path", { d: edge(from, to) }, `${from.task.id} ${to.task.id}`))
      ) }),
      nodes.map((node) => {
        const { id, title, status, merge } = node.task;
        const after = earlierThan(node).map(({ task }) => visible(task.title));
        return /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(
          "button",
          {
            type: "button",
            className: "cs-node",
            style: { ...cornerOf(node), width: WIDTH, height: HEIGHT },
            title: after.length > 0 ? copy.tasks.after(after) : void 0,
            "aria-pressed": id === chosenId,
            onClick: () => choose(id === chosenId ? void 0 : id),
            children: [
              /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "cs-name", children: /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Words, { children: title }) }),
              /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("span", { className: "cs-row cs-faint", children: [
                /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Dot, { tone: TASK_TONES[status] }),
                merge && status === "completed" ? copy.tasks.merge[merge.state] : copy.taskStatus[status]
              ] })
            ]
          },
          id
        );
      })
    ] }) }),
    chosen && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("ul", { children: /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Task, { task: chosen, startsOpen: true }, chosen.id) })
  ] });
}

// ui/board/tasks.tsx
var import_jsx_runtime29 = require("react/jsx-runtime");
var OPEN_SHOWN = 8;
var FINISHED_SHOWN = 3;
var LEADERS_SHOWN = 5;
var STATUSES = Object.keys(TASK_TONES);
function LeaderTasks({ leader, tasks }) {
  const copy = useCopy();
  const byStatus = Map.groupBy(tasks, (task) => task.status);
  return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("li", { className: "cs-panel", children: [
    /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("h4", { className: "cs-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(TaskIcon, { size: 14 }),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(SessionLink, { id: leader }),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("span", { className: "cs-faint", children: tasks.length })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(TaskGraph, { tasks }),
    STATUSES.map((status) => {
      const group = byStatus.get(status);
      if (!group) return null;
      const open = group.some((task) => task.open);
      return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("section", { className: "cs-status-group", "aria-label": copy.taskStatus[status], children: [
        /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("h5", { className: "cs-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Dot, { tone: TASK_TONES[status] }),
          copy.taskStatus[status],
          /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("span", { className: "cs-faint", children: group.length })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Capped, { first: open ? OPEN_SHOWN : FINISHED_SHOWN, children: (open ? group : group.sort((a, b) => b.at - a.at)).map((task) => /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Task, { task }, task.id)) })
      ] }, status);
    })
  ] });
}
function Tasks({ query }) {
  const { board: copy } = useCopy();
  const tasks = useSection("tasks")?.filter((task) => matches(query, task.title, task.id));
  if (!tasks) return null;
  const isAtWork = (own) => Number(own.some((task) => task.open));
  const leaders = [...Map.groupBy(tasks, (task) => task.leader)].reverse().sort(([, a], [, b]) => isAtWork(b) - isAtWork(a));
  return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("section", { className: "cs-stack cs-tasks", "aria-label": copy.tasks, children: [
    /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("header", { className: "cs-row cs-section-head", children: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("h3", { children: copy.tasks }) }),
    tasks.length === 0 ? /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("p", { className: "cs-placeholder", children: query ? copy.noMatch : copy.noTasks }) : /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Capped, { first: LEADERS_SHOWN, children: leaders.map(([leader, own]) => /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(LeaderTasks, { leader, tasks: own }, leader)) })
  ] });
}

// ui/board/board-dialog.tsx
var import_jsx_runtime30 = require("react/jsx-runtime");
function Content({ query }) {
  const { board: copy, loading } = useCopy();
  const link = useFeed((state) => state.link);
  const works = useFeed(({ sections }) => sections.lines !== void 0);
  const empty = useFeed(
    ({ sections }) => !sections.lines?.length && !sections.tasks?.length && !sections.claims?.length && countNeeds(sections) === 0
  );
  if (link === "loading") return /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("p", { className: "cs-empty", children: loading });
  if (!works || empty && link === "offline") return null;
  if (empty) {
    return /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { className: "cs-empty", children: [
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(BoardIcon, { size: 32 }),
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("strong", { children: copy.empty }),
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("p", { children: copy.emptyHint })
    ] });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { className: "cs-board-content", "data-stale": link === "offline", children: [
    /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(NeedsYou, {}),
    /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { className: "cs-columns", children: [
      /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { className: "cs-column", children: [
        /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Lines, { query }),
        /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Claims, { query })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Tasks, { query })
    ] })
  ] });
}
function BoardDialog({ onClosed }) {
  const { board: copy, close: closeLabel } = useCopy();
  const dialog = (0, import_react12.useRef)(null);
  const body = (0, import_react12.useRef)(null);
  const [query, setQuery] = (0, import_react12.useState)("");
  const close = (0, import_react12.useCallback)(() => {
    dialog.current?.close();
    onClosed();
  }, [onClosed]);
  (0, import_react12.useEffect)(() => {
    dialog.current?.showModal();
    body.current?.focus();
  }, []);
  return /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)(
    "dialog",
    {
      ref: dialog,
      className: "cs cs-board",
      "aria-label": copy.title,
      onCancel: close,
      onClose: onClosed,
      onMouseDown: (event) => event.target === event.currentTarget && close(),
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("header", { className: "cs-board-head", children: [
          /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("h2", { children: copy.title }),
          /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(
            Input,
            {
              className: "cs-input",
              icon: /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(SearchIcon, { size: 14 }),
              "aria-label": copy.filter,
              placeholder: copy.filter,
              value: query,
              onChange: (event) => setQuery(event.target.value)
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("button", { type: "button", className: "cs-icon-button", "aria-label": closeLabel, onClick: close, children: /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(CloseIcon, { size: 14 }) })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("div", { ref: body, className: "cs-board-body", tabIndex: -1, children: /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)(OnNavigate.Provider, { value: close, children: [
          /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Problems, {}),
          /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(StoodDown, {}),
          /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Content, { query })
        ] }) })
      ]
    }
  );
}

// ui/board/board-button.tsx
var import_jsx_runtime31 = require("react/jsx-runtime");
function BoardButton({ wide }) {
  const { board: copy } = useCopy();
  const [open, setOpen] = (0, import_react13.useState)(false);
  const onClosed = (0, import_react13.useCallback)(() => setOpen(false), []);
  const count = useFeed(({ link, sections }) => link === "online" ? countNeeds(sections) : 0);
  const troubled = useFeed(hasProblems);
  const label = count > 0 ? copy.withCount(count) : troubled ? copy.withProblem : copy.title;
  return /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)(import_jsx_runtime31.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Tooltip, { label, disabled: wide || open, children: /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)(
      "button",
      {
        type: "button",
        className: "cs cs-board-button",
        "data-wide": wide,
        "aria-label": label,
        "aria-haspopup": "dialog",
        onClick: () => setOpen(true),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(BoardIcon, { size: wide ? 16 : 18 }),
          wide && /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("span", { className: "cs-grow", children: copy.title }),
          (count > 0 || troubled) && /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("span", { className: "cs-badge", "data-tone": count > 0 ? "warning" : "error", children: count > 99 ? "99+" : count || "!" })
        ]
      }
    ) }),
    open && /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(BoardDialog, { onClosed })
  ] });
}

// ui/board/board.css
var board_default = "/*\n * The button is shaped like DSH's own below it. It has a width of its own, because a slot may wrap each of its items.\n */\n.cs-board-button {\n  position: relative;\n  display: flex;\n  align-items: center;\n  justify-content: center;\n  gap: 8px;\n  width: 36px;\n  height: 36px;\n  border-radius: 50%;\n  font-size: 14px;\n  white-space: nowrap;\n}\n.cs-board-button[data-wide='true'] {\n  width: calc(100% + 4px);\n  min-width: max-content;\n  height: 42px;\n  margin: 4px -2px -4px;\n  padding: 0 10px 0 8px;\n  border-radius: 12px;\n}\n.cs-board-button:hover {\n  background: var(--cs-fill);\n}\n.cs .cs-badge {\n  flex: none;\n  min-width: 18px;\n  padding: 0 5px;\n  border-radius: 9px;\n  background: var(--cs-tone, var(--dsw-alias-state-warn-primary));\n  color: var(--dsw-static-neutral-bluish-1000);\n  font-size: 11px;\n  font-weight: 600;\n  line-height: 18px;\n  text-align: center;\n  white-space: nowrap;\n}\n.cs-board-button[data-wide='false'] .cs-badge {\n  position: absolute;\n  top: -3px;\n  right: -5px;\n}\n\n.cs-board {\n  --dsh-scrollbar-thumb: var(--dsw-alias-scrollbar-bg-l2);\n  --dsh-scrollbar-thumb-hover: var(--dsw-alias-scrollbar-hover-l2);\n  flex-direction: column;\n  width: 1120px;\n  max-width: calc(100vw - 48px);\n  height: 880px;\n  max-height: calc(100dvh - 48px);\n  margin: auto;\n  padding: 0;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-border-inverted);\n  border-radius: 24px;\n  background: var(--dsw-alias-bg-layer-2);\n  box-shadow: var(--dsw-shadow-lv3);\n}\n.cs-board[open] {\n  display: flex;\n}\n/*\n * The backdrop has no blur, because each spinner behind it would make the browser blur the whole window in every frame.\n */\n.cs-board::backdrop {\n  background: var(--dsw-alias-bg-mask-1);\n}\n.cs-board-head {\n  display: flex;\n  align-items: center;\n  gap: 12px;\n  padding: 18px 18px 10px 24px;\n}\n.cs-board-head h2 {\n  flex: none;\n  margin-inline-end: auto;\n  font-size: 16px;\n  font-weight: 500;\n}\n.cs-board-head .cs-input {\n  flex: 0 1 240px;\n  min-width: 0;\n}\n.cs-board-head .cs-icon-button {\n  width: 28px;\n  height: 28px;\n  color: inherit;\n}\n.cs-board-body {\n  display: flex;\n  flex: 1;\n  flex-direction: column;\n  gap: 12px;\n  min-height: 0;\n  padding: 4px 24px 24px;\n  overflow-y: auto;\n  outline: none;\n}\n.cs-board-content,\n.cs-column {\n  min-width: 0;\n  display: flex;\n  flex-direction: column;\n  gap: 20px;\n}\n.cs-board-content[data-stale='true'] {\n  opacity: 0.55;\n}\n.cs-columns {\n  display: flex;\n  align-items: flex-start;\n  gap: 20px;\n}\n.cs-columns > * {\n  flex: 2;\n}\n.cs-columns > .cs-tasks {\n  flex: 3;\n}\n.cs-section-head {\n  min-height: 28px;\n}\n.cs-section-head h3 {\n  font-size: 14px;\n  font-weight: 600;\n}\n.cs-empty {\n  display: flex;\n  flex-direction: column;\n  align-items: center;\n  gap: 8px;\n  max-width: 360px;\n  margin: auto;\n  color: var(--dsw-alias-label-tertiary);\n  text-align: center;\n}\n.cs-empty strong {\n  color: var(--dsw-alias-label-primary);\n  font-size: 15px;\n}\n.cs-placeholder {\n  padding: 12px 14px;\n  border: 1px dashed var(--dsw-alias-border-l3);\n  border-radius: 12px;\n  color: var(--dsw-alias-label-tertiary);\n}\n\n.cs-panel {\n  min-width: 0;\n  border: var(--cs-line);\n  border-radius: 12px;\n}\nli.cs-panel + li.cs-panel {\n  margin-top: 8px;\n}\n.cs-panel > h4 {\n  padding: 9px 14px;\n}\n.cs-panel > h4 > svg {\n  color: var(--dsw-alias-label-tertiary);\n}\n.cs-rows-more {\n  margin: 2px 14px 8px 32px;\n}\n\n.cs-need {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) auto;\n  gap: 6px 16px;\n  padding: 12px 14px;\n}\n.cs-need + .cs-need,\n.cs-line,\n.cs-status-group {\n  border-top: var(--cs-line);\n}\n.cs-need-body {\n  grid-column: 1;\n  gap: 6px;\n}\n.cs-need > .cs-actions {\n  grid-area: 1 / 2 / 3;\n  align-self: start;\n}\n\n.cs-line {\n  display: flex;\n  flex-direction: column;\n  gap: 2px;\n  padding: 7px 8px 9px 14px;\n}\n.cs-line > :not(:first-child) {\n  margin-inline: 18px 6px;\n}\n.cs-facts {\n  column-gap: 12px;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.cs-facts .cs-name {\n  max-width: 100%;\n  font-weight: 400;\n}\n\n.cs-status-group {\n  padding: 8px 0 6px;\n}\n.cs-status-group h5 {\n  padding: 0 14px 2px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n}\n.cs-task {\n  padding: 1px 14px;\n}\n.cs-task > :not(:first-child) {\n  margin: 0 0 4px 18px;\n}\n.cs-task-title {\n  min-height: 28px;\n  column-gap: 6px;\n  border-radius: 6px;\n}\n.cs-task-title:hover .cs-name {\n  color: var(--dsw-alias-state-business-primary);\n}\n.cs-confirm {\n  padding: 6px 6px 6px 10px;\n  border-radius: 8px;\n  background: var(--cs-fill);\n}\n.cs-task-details {\n  padding: 4px 0 8px;\n}\n\n.cs-claim {\n  display: flex;\n  flex-direction: column;\n  gap: 2px;\n  padding: 8px 10px 9px 14px;\n}\n.cs-claim + .cs-claim {\n  border-top: var(--cs-line);\n}\n\n.cs-graph {\n  padding: 6px 14px 0;\n  overflow-x: auto;\n}\n.cs-graph > div {\n  position: relative;\n}\n.cs-graph > div > svg {\n  position: absolute;\n  fill: none;\n  stroke: var(--dsw-alias-label-tertiary);\n  stroke-width: 1.2;\n  stroke-linejoin: round;\n}\n.cs-node {\n  position: absolute;\n  display: grid;\n  align-content: center;\n  padding: 0 10px;\n  border: var(--cs-line);\n  border-radius: 10px;\n  background: var(--dsw-alias-bg-layer-3);\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n.cs-node:hover,\n.cs-node[aria-pressed='true'] {\n  border-color: var(--dsw-alias-state-business-primary);\n}\n\n@media (max-width: 860px) {\n  .cs-columns {\n    flex-direction: column;\n    align-items: stretch;\n  }\n}\n@media (max-width: 560px) {\n  .cs-board {\n    max-width: 100vw;\n    height: 100dvh;\n    max-height: none;\n    border: 0;\n    border-radius: 0;\n  }\n  .cs-board-head {\n    padding: 12px 8px 8px 12px;\n  }\n  .cs-board-body {\n    padding-inline: 12px;\n  }\n  .cs-need {\n    display: flex;\n    flex-direction: column;\n  }\n  .cs-task time {\n    display: none;\n  }\n}\n";

// ui/cards/cards.css
var cards_default = ".cs-card {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  min-width: 0;\n  padding: 10px 14px 12px;\n  border: var(--cs-line);\n  border-radius: 12px;\n}\n.cs-card > header svg {\n  color: var(--dsw-alias-label-tertiary);\n}\n.cs-card .cs-text:not(.cs-mono),\n.cs-card-title {\n  font-size: 14px;\n  line-height: 22px;\n}\n.cs-card-title {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 2px 8px;\n}\n.cs-said {\n  padding-inline-start: 10px;\n  border-inline-start: 2px solid var(--dsw-alias-state-business-primary);\n}\n\n.cs-evidence {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  margin-top: 2px;\n  padding-top: 10px;\n  border-top: var(--cs-line);\n}\n.cs-command {\n  display: flex;\n  align-items: flex-start;\n  gap: 6px;\n}\n\n.cs-session-actions {\n  display: inline-flex;\n  align-items: center;\n}\n.cs-session-actions .cs-icon-button {\n  width: 28px;\n  height: 28px;\n}\n/*\n * A narrow header needs its room for the session's title. The cards, the strip and the board have the same links and\n * id.\n */\n@media (max-width: 560px) {\n  .cs-session-actions {\n    display: none;\n  }\n}\n";

// ui/cards/lenient.ts
var lenientText = fallback(string(), "");
var lenientList = fallback(array(string()), []);

// ui/cards/terms.tsx
var import_jsx_runtime32 = require("react/jsx-runtime");
function Terms({ label, items }) {
  const given = items.filter(Boolean);
  if (given.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Labelled, { label, children: /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("div", { className: "cs-chips", children: given.map((item, index) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Code, { children: item }, index)) }) });
}

// ui/cards/dispatch-card.tsx
var import_jsx_runtime33 = require("react/jsx-runtime");
var list2 = fallback(
  union([
    array(string()),
    pipe(
      string(),
      transform((one) => [one])
    )
  ]),
  []
);
function fromJson(entries, json) {
  const parsed = safeParse(pipe(string(), parseJson(), object(entries)), json);
  return parsed.success ? parsed.output : parse(object(entries), {});
}
function DispatchCard({ args, result }) {
  const copy = useCopy();
  const order = fromJson(
    { title: lenientText, brief: lenientText, session_id: lenientText, check: lenientText, setup: lenientText, isolation: lenientText, paths: list2, after: list2 },
    args
  );
  const made = fromJson({ task_id: lenientText, session_id: lenientText }, result?.text ?? "");
  const task = useSection("tasks")?.find(({ id }) => id === made.task_id);
  const worker = task ? task.worker : made.session_id || order.session_id;
  const brief = /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "cs-stack", children: [
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("div", { className: "cs-text", children: visible(order.brief) }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Terms, { label: copy.cards.setup, items: [order.setup] }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Terms, { label: copy.cards.check, items: [order.check] }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Terms, { label: copy.cards.paths, items: order.paths }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Terms, { label: copy.cards.after, items: order.after })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("article", { className: "cs cs-card", "aria-label": copy.cards.dispatch, children: [
    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("header", { className: "cs-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(TaskIcon, { size: 14 }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { className: "cs-soft cs-fixed", children: worker ? copy.cards.taskFor : copy.cards.taskForNew }),
      worker && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(SessionLink, { id: worker })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "cs-card-title", children: [
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("strong", { children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Words, { children: order.title }) }),
      made.task_id && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { className: "cs-id", children: made.task_id }),
      order.isolation === "worktree" && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Tag, { children: copy.cards.worktree }),
      task && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Tag, { tone: TASK_TONES[task.status], children: copy.taskStatus[task.status] }),
      result?.isError && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Tag, { tone: "error", children: copy.cards.notDispatched })
    ] }),
    result?.isError && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("p", { className: "cs-soft", children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Words, { children: result.text.replace(/^Error: /, "") }) }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Fold, { label: copy.cards.brief, children: brief })
  ] });
}

// ui/cards/message-card.tsx
var import_react15 = require("react");

// src/protocol/mail-ids.ts
function kindOf(mailId) {
  return mailId.slice(0, mailId.indexOf("-"));
}

// src/protocol/unseal.ts
var ENVELOPE = /^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/;
var PERSON_SAID = /^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm;
var NAME = /"(?:[^"\\]|\\.)*"/g;
function unquote(text6) {
  return Array.from(text6.matchAll(/^> (.*)$/gm), (match) => match[1]).join("\n");
}
function unseal(text6) {
  const parts = ENVELOPE.exec(text6)?.groups;
  if (!parts) return void 0;
  const { headline = "", kind = "", from = "", task, body = "", rest = "" } = parts;
  const ours = rest.replace(PERSON_SAID, "");
  try {
    return {
      kind,
      from,
      task,
      names: (headline.match(NAME) ?? []).map((name) => JSON.parse(name)),
      body: unquote(body),
      requests: Array.from(rest.matchAll(PERSON_SAID), ([, question, said = ""]) => ({
        text: said,
        question: question && JSON.parse(question)
      })),
      quoted: unquote(ours),
      data: Object.fromEntries(
        Array.from(ours.matchAll(/^(\w+): ([[{"].*)$/gm), ([, name, json = ""]) => [name, JSON.parse(json)])
      )
    };
  } catch {
    return void 0;
  }
}

// ui/cards/mail-card.tsx
var import_react14 = require("react");

// src/protocol/codes.ts
var Codes = fallback(record(string(), array(unknown())), {});
function unpack(packed) {
  const [code, params] = typeof packed === "number" ? ["exited", { exitCode: packed }] : [packed].flat();
  const parsed = safeParse(Reason, { code, params });
  return parsed.success ? parsed.output : void 0;
}
function replaceIn(data, replace, field = "") {
  const replaced = replace(data, field);
  if (replaced !== void 0) return replaced;
  if (Array.isArray(data)) return data.map((item) => replaceIn(item, replace, field));
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, replaceIn(value, replace, name)]));
}
function restoreReasons({ codes, ...data }) {
  const remaining = new Map(Object.entries(parse(Codes, codes)).map(([field, list3]) => [field, [...list3]]));
  const restore = (value, field) => typeof value === "string" && remaining.has(field) ? unpack(remaining.get(field)?.shift()) : void 0;
  return replaceIn(data, restore);
}
function reasonsUnder(field, { codes }) {
  return parse(Codes, codes)[field]?.flatMap((packed) => unpack(packed) ?? []) ?? [];
}

// ui/cards/handoff-package.tsx
var import_jsx_runtime34 = require("react/jsx-runtime");
var Carried = object({
  open_todos: lenientList,
  changed_files: lenientList,
  stopped_by_the_handoff: lenientList,
  reminders_that_are_now_yours: lenientList,
  left_behind: fallback(array(LoggedReason), []),
  unfinished_goal: lenientText,
  tasks_that_report_to_you: fallback(array(object({ id: string(), title: string() })), [])
});
function words(items) {
  return items.map((item, index) => /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Words, { children: item }, index));
}
function LeftBehind({ mail }) {
  return /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Findings, { items: parse(Carried, restoreReasons(mail?.data ?? {})).left_behind });
}
function HandoffPackage({ mail, text: text6 }) {
  const { cards, evidence, say: say2 } = useCopy();
  const copy = cards.package;
  const carried = parse(Carried, mail.data);
  const [firstLine = "", ...summary] = mail.body.split("\n");
  const { heading } = restoreReasons({ ...mail.data, heading: firstLine.replace(/:$/, "") });
  return /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)(import_jsx_runtime34.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Labelled, { label: say2(parse(LoggedReason, heading)), children: /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(WordedProse, { phrases: reasonsUnder("phrases", mail.data), children: summary.join("\n") }) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
      LabelledList,
      {
        label: copy.requests,
        items: mail.requests.map(({ text: said, question }, index) => /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "cs-said", children: [
          question && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("p", { className: "cs-faint", children: /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Words, { children: question }) }),
          /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Prose, { children: said })
        ] }, index))
      }
    ),
    mail.quoted && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Labelled, { label: copy.task, children: /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Prose, { children: mail.quoted }) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(LabelledList, { label: copy.goal, items: words(carried.unfinished_goal ? [carried.unfinished_goal] : []) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(LabelledList, { label: copy.todos, items: words(carried.open_todos) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
      LabelledList,
      {
        label: copy.tasks,
        items: words(carried.tasks_that_report_to_you.map(({ id, title }) => `${id} ${title}`))
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(LabelledList, { label: copy.reminders, items: words(carried.reminders_that_are_now_yours) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(LeftBehind, { mail }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(LabelledList, { label: copy.stopped, items: words(carried.stopped_by_the_handoff) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Terms, { label: evidence.files, items: carried.changed_files }),
    "left_out" in mail.data && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("p", { className: "cs-faint", children: copy.leftOut }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Fold, { label: copy.exact, children: /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(FullText, { code: true, children: text6 }) })
  ] });
}

// ui/cards/mail-card.tsx
var import_jsx_runtime35 = require("react/jsx-runtime");
var Kind = fallback(picklist(["peer", "brief", "report", "notice", "handoff", "check"]), "notice");
var Outcome = object({
  status: picklist(Object.keys(TASK_TONES)),
  note: optional(LoggedReason),
  steering: optional(LoggedReason)
});
var Data = object({
  check: lenientText,
  folder: lenientText,
  paths_claimed_for_you: lenientList,
  cancelled_with_it: lenientList
});
var ICONS = {
  peer: MessageIcon,
  brief: TaskIcon,
  report: TaskIcon,
  notice: TaskIcon,
  check: TaskIcon,
  handoff: HandoffIcon
};
function MailCard({ mail, text: text6 }) {
  const copy = useCopy();
  const kind = parse(Kind, mail.kind);
  const Icon = ICONS[kind];
  const Body = kind === "report" ? ReportProse : Prose;
  const { task, evidence } = (0, import_react14.useMemo)(() => restoreReasons(mail.data), [mail]);
  const outcome = parse(fallback(optional(Outcome), void 0), task);
  const data = parse(Data, mail.data);
  const notes = [outcome?.note, outcome?.steering].flatMap((note) => note ? [copy.say(note)] : []);
  return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("article", { className: "cs cs-card", "aria-label": copy.cards.kinds[kind], children: [
    /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("header", { className: "cs-row cs-wrap", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "cs-row cs-lead", children: [
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Icon, { size: 14 }),
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "cs-soft cs-fixed", children: copy.cards.from[kind] }),
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(SessionLink, { id: mail.from, fallback: mail.names[mail.task ? 1 : 0] }),
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(CopyId, { id: mail.from })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Tag, { children: kind === "check" ? copy.cards.byPlugin : copy.cards.notYou })
    ] }),
    mail.task && /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "cs-card-title", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("strong", { children: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Words, { children: mail.names[0] ?? "" }) }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "cs-id", children: mail.task }),
      kind === "check" && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Tag, { tone: "error", children: copy.evidence.verdicts.failed }),
      outcome && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Tag, { tone: TASK_TONES[outcome.status], children: copy.taskStatus[outcome.status] })
    ] }),
    notes.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("p", { className: "cs-soft", children: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Words, { children: notes.join(" ") }) }),
    kind === "handoff" ? /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(HandoffPackage, { mail, text: text6 }) : mail.body && kind !== "check" && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Body, { children: mail.body }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Terms, { label: copy.cards.check, items: [data.check] }),
    kind === "check" && mail.body && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(FullText, { code: true, children: mail.body }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Terms, { label: copy.cards.folder, items: [data.folder] }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Terms, { label: copy.cards.paths, items: data.paths_claimed_for_you }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Terms, { label: copy.cards.cancelledWithIt, items: data.cancelled_with_it }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Evidence, { data: evidence })
  ] });
}

// ui/cards/message-card.tsx
var import_jsx_runtime36 = require("react/jsx-runtime");
function hasCard({ id }) {
  return kindOf(id) !== "presence";
}
function Notice2({ text: text6, summary }) {
  const { cards: copy } = useCopy();
  return /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)("article", { className: "cs cs-card", "aria-label": copy.notice, children: [
    /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)("header", { className: "cs-row cs-wrap", children: [
      /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(InfoIcon, {}),
      /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("span", { className: "cs-soft cs-fixed", children: copy.notice }),
      summary && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Words, { children: summary })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Fold, { label: copy.package.exact, startsOpen: !summary, children: /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(FullText, { children: text6 }) })
  ] });
}
function MessageCard(message) {
  const { text: text6 } = message;
  const mail = (0, import_react15.useMemo)(() => unseal(text6), [text6]);
  return mail ? /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(MailCard, { mail, text: text6 }) : /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Notice2, { ...message });
}

// ui/cards/session-actions.tsx
var import_jsx_runtime37 = require("react/jsx-runtime");
function Neighbour({ id, label, children }) {
  const open = useOpenSession();
  return /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(IconButton, { label, disabled: !useCanOpen(id), onClick: () => open(id), children });
}
function SessionActions({ sessionId }) {
  const { handoff: copy } = useCopy();
  const handoffs = useSection("handoffs");
  const earlier = handoffs?.find(({ to }) => to === sessionId)?.from;
  const later = handoffs?.findLast(({ from }) => from === sessionId)?.to;
  return /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("span", { className: "cs cs-session-actions", children: [
    earlier && /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Neighbour, { id: earlier, label: copy.earlier, children: /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(LeftIcon, {}) }),
    later && /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Neighbour, { id: later, label: copy.later, children: /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(RightIcon, {}) }),
    /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(CopyId, { id: sessionId })
  ] });
}

// ui/handoff/follow.ts
function followHandoffs({ page: { sessions }, feed }) {
  let known;
  let pending;
  function follow() {
    if (!pending) return;
    const { from, current, to } = pending;
    if (sessions.current() === from && !sessions.canOpen(current ?? to)) return;
    pending = void 0;
    if (sessions.current() === from) sessions.open(current ?? to);
  }
  function notice() {
    const { link, sections } = feed.get();
    if (link !== "online") return;
    const before = known;
    const { handoffs } = sections;
    known = handoffs && new Set(handoffs.map(({ to }) => to));
    if (before) pending = handoffs?.find(({ from, to }) => from === sessions.current() && !before.has(to)) ?? pending;
    follow();
  }
  const subscriptions = [feed.subscribe(notice), sessions.subscribe(follow)];
  return () => subscriptions.forEach((dispose) => dispose());
}

// ui/handoff/handoff-strip.tsx
var import_react16 = require("react");

// ui/kit/strip.tsx
var import_jsx_runtime38 = require("react/jsx-runtime");
function Strip({ icon: icon2, title, aside, actions, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("section", { className: "cs cs-strip", "aria-label": title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "cs-row cs-wrap cs-strip-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "cs-row cs-lead", children: [
        icon2,
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("strong", { children: title }),
        aside
      ] }),
      actions && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("div", { className: "cs-actions", children: actions })
    ] }),
    children
  ] });
}

// ui/handoff/handoff-strip.tsx
var import_jsx_runtime39 = require("react/jsx-runtime");
var TYPING_PAUSE_MS = 250;
function Preview({ sessionId, use, next }) {
  const copy = useCopy();
  const [typed, setTyped] = (0, import_react16.useState)(next);
  (0, import_react16.useEffect)(() => {
    const timer = setTimeout(() => setTyped(next), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [next]);
  const { value, error, stale } = useQuery("handoff-preview", { sessionId, next: typed }, use.tokens);
  if (error) return /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(ErrorNote, { error });
  return /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("div", { className: "cs-stack cs-preview", "aria-busy": stale || typed !== next, children: [
    /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(LeftBehind, { mail: unseal(value ?? "") }),
    /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(FullText, { code: true, children: value ?? copy.loading })
  ] });
}
function Offer({ sessionId, use }) {
  const { handoff: copy } = useCopy();
  const action = useAction();
  const [next, setNext] = (0, import_react16.useState)("");
  const handOff = () => action.send("handoff", { sessionId, next });
  return /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)(Strip, { icon: /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(HandoffIcon, { size: 14 }), title: copy.due, actions: /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(ContextMeter, { use, spelledOut: true }), children: [
    /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("p", { className: "cs-soft", children: copy.explanation }),
    /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("div", { className: "cs-row cs-wrap", children: [
      /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(
        Input,
        {
          className: "cs-lead cs-input",
          "aria-label": copy.next,
          placeholder: copy.next,
          value: next,
          disabled: action.busy,
          onChange: (event) => {
            setNext(event.target.value);
            action.clearError();
          },
          onKeyDown: (event) => event.key === "Enter" && !event.nativeEvent.isComposing && handOff()
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("div", { className: "cs-actions", children: [
        /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(
          ActionButton,
          {
            variant: "ghost",
            disabled: action.busy,
            onClick: () => action.send("handoff-decline", { sessionId }),
            children: copy.notNow
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(ActionButton, { variant: "primary", disabled: action.busy, onClick: handOff, children: copy.handOff })
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(ErrorNote, { error: action.error }),
    /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Fold, { label: copy.preview, children: /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Preview, { sessionId, use, next }) })
  ] });
}
function HandoffStrip({ sessionId }) {
  const { handoff: copy } = useCopy();
  const use = useSection("offers")?.[sessionId];
  const successor = useSection("handoffs")?.find(({ from, current }) => from === sessionId && current)?.current;
  if (!successor) return use ? /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Offer, { sessionId, use }) : null;
  return /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Strip, { icon: /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(HandoffIcon, { size: 14 }), title: copy.movedTo, aside: /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(SessionLink, { id: successor }), children: /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("p", { className: "cs-soft", children: copy.movedHint }) });
}

// ui/host/approvals.ts
var Pending = object({
  kind: literal("approval"),
  sessionId: optional(string()),
  toolName: string(),
  callId: optional(string()),
  reason: optional(string()),
  displayReason: fallback(object({ en: optional(string()), zh: optional(string()) }), {}),
  answer: function_()
});
var BySession = map(string(), unknown());
var Statuses = map(string(), object({ pendingInteraction: unknown() }));
function approvalOf(interaction) {
  const parsed = safeParse(Pending, interaction);
  if (!parsed.success) return void 0;
  const { sessionId, toolName, callId, reason, displayReason, answer } = parsed.output;
  const en2 = displayReason.en ?? reason;
  return {
    sessionId,
    tool: toolName,
    callId,
    reason: { en: en2, zh: displayReason.zh ?? en2 },
    async answer(allow) {
      try {
        await answer.call(interaction, allow ? "allowed-once" : "rejected");
        return true;
      } catch {
        return false;
      }
    }
  };
}
function approvalsAmong(interactions) {
  const approvals = /* @__PURE__ */ new Map();
  for (const [sessionId, interaction] of interactions) {
    const approval = interaction ? approvalOf(interaction) : void 0;
    if (approval) approvals.set(sessionId, approval);
  }
  return approvals;
}
function approvalsOf(members2) {
  return members2.follow(
    "uiSession",
    "uiSession.pendingInteractions",
    /* @__PURE__ */ new Map(),
    (service) => service.pendingInteractions ? { source: service.pendingInteractions, read: (snapshot) => approvalsAmong(parse(BySession, snapshot)) } : {
      source: service.sessionStatus,
      read: (snapshot) => approvalsAmong(Array.from(parse(Statuses, snapshot), ([id, status]) => [id, status.pendingInteraction]))
    }
  );
}

// ui/host/cell.ts
var Cell = class {
  constructor(value) {
    this.value = value;
  }
  value;
  #listeners = /* @__PURE__ */ new Set();
  get = () => this.value;
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.#listeners) listener();
  }
};

// ui/host/members.ts
var Members = class {
  constructor(ctx) {
    this.ctx = ctx;
  }
  ctx;
  /** These members have not appeared, or have failed. */
  gaps = new Cell([]);
  #reported = /* @__PURE__ */ new Set();
  mark(member, works) {
    const gaps = this.gaps.get();
    if (gaps.includes(member) === works) this.gaps.set(works ? gaps.filter((gap) => gap !== member) : [...gaps, member]);
  }
  fail(member, error) {
    if (!this.#reported.has(member)) report(`Using ${member}`, error);
    this.#reported.add(member);
    this.mark(member, false);
  }
  /** Gives `undefined` if `work` throws, and marks the member as failed. */
  attempt(member, work) {
    try {
      return work();
    } catch (error) {
      this.fail(member, error);
      return void 0;
    }
  }
  /** Runs `start` whenever the service appears. When the service goes, the function that `start` returned is called. */
  use(name, member, start) {
    this.mark(member, false);
    this.ctx.inject([name], (scope) => {
      this.mark(member, true);
      const stop = this.attempt(member, () => start(scope[name]));
      scope.effect(() => () => {
        this.mark(member, false);
        stop?.();
      });
    });
  }
  /**
   * Follows one of DSH's stores through `read`. The value is `missing` while there is no such store, or when `read`
   * throws.
   */
  follow(name, member, missing, open) {
    const cell = new Cell(missing);
    this.use(name, member, (service) => {
      const { source, read: read2 } = open(service);
      const update = () => {
        const value = this.attempt(member, () => read2(source.getSnapshot()));
        if (value !== void 0) this.mark(member, true);
        cell.set(value ?? missing);
      };
      const unsubscribe = source.subscribe(update);
      update();
      return () => {
        cell.set(missing);
        unsubscribe();
      };
    });
    return cell;
  }
};

// ui/host/sessions.ts
var List = object({ byId: custom((rows) => typeof rows === "object" && rows !== null) });
var Titled = object({ title: string() });
var Shown = object({ retainedBy: object({ mainView: pipe(number(), minValue(1)) }) });
var Archive = object({ archivedSessionIds: array(string()) });
function shownIn(rows) {
  return Object.keys(rows).find((id) => is(Shown, rows[id]));
}
function sessionsOf(members2) {
  const rows = members2.follow("sessions", "sessions.list", {}, ({ list: list3 }) => ({
    source: list3,
    // The copy is new at each change, so that listeners hear of it even if DSH changes its rows in place.
    read: (snapshot) => ({ ...parse(List, snapshot).byId })
  }));
  const archived = members2.follow("workspaces", "workspaces.list", [], ({ list: list3 }) => ({
    source: list3,
    read: (snapshot) => parse(Archive, snapshot).archivedSessionIds
  }));
  const opener = new Cell(void 0);
  members2.use("uiWorkspace", "uiWorkspace.openSession", (service) => {
    opener.set(service.openSession.bind(service));
    return () => opener.set(void 0);
  });
  const canOpen = (id) => opener.get() !== void 0 && Object.hasOwn(rows.get(), id) && !archived.get().includes(id);
  return {
    subscribe(listener) {
      const subscriptions = [rows, archived, opener].map((store) => store.subscribe(listener));
      return () => subscriptions.forEach((dispose) => dispose());
    },
    current: () => shownIn(rows.get()),
    titleOf(id) {
      const row = rows.get()[id];
      return is(Titled, row) ? row.title : void 0;
    },
    canOpen,
    open: (id) => canOpen(id) && members2.attempt("uiWorkspace.openSession", () => opener.get()?.(id))
  };
}

// ui/host/settings.ts
var Values = fallback(record(string(), unknown()), {});
var Snapshot = object({ status: string(), value: Values, user: Values, writable: boolean() });
var Writer = object({ set: function_(), unset: function_() });
var UNKNOWN = { values: {}, changed: [], writable: false };
function settingsOf(members2) {
  let form;
  const { get, subscribe } = members2.follow("configForms", "configForms.get", UNKNOWN, (forms) => {
    form = forms.get(NAMESPACE);
    assert(Writer, form);
    return {
      source: form,
      read(snapshot) {
        const { status, value, user, writable } = parse(Snapshot, snapshot);
        return { values: value, changed: Object.keys(user), writable: writable && status === "ready" };
      }
    };
  });
  return {
    get,
    subscribe,
    set: async (key, value) => await (value === void 0 ? form?.unset(key) : form?.set(key, value)) === true
  };
}

// ui/host/rows.ts
var Text = pipe(
  array(object({ text: optional(string(), "") })),
  transform((blocks) => blocks.map((block) => block.text).join(""))
);
var Appended = literal("append");
var OurMessage = object({
  type: literal("user/message"),
  surfaceOp: Appended,
  data: object({
    source: object({ kind: literal(OUR_KIND), summary: optional(string()) }),
    id: string(),
    content: Text
  }),
  seq: number()
});
var Step = { turn: number(), step: number() };
var Call = object({
  type: literal("tool/call"),
  data: object({ ...Step, callId: string(), name: string(), arguments: string() })
});
var Result = object({
  type: literal("tool/result"),
  surfaceOp: Appended,
  data: object({
    ...Step,
    message: object({
      source: object({ callId: string() }),
      content: Text,
      isError: optional(boolean(), false)
    })
  })
});
function read(schema, event) {
  const parsed = safeParse(schema, event, { abortEarly: true });
  return parsed.success ? parsed.output : void 0;
}
function viewNode(kind, groupTree) {
  return ({ key, id, state, start }) => {
    if (!state || !start) return null;
    const { event, location } = start;
    return {
      key,
      id,
      kind,
      target: "chat",
      anchorSeq: event.seq,
      location,
      visibility: "visible",
      groupTree,
      data: state
    };
  };
}
function messageRows(kind, shows) {
  function find(event) {
    const found = read(OurMessage, event);
    if (!found) return void 0;
    const { id, content: text6, source } = found.data;
    const message = { id, text: text6, summary: source.summary };
    return shows(message) ? { id: String(found.seq), message } : void 0;
  }
  return {
    kind,
    target: "chat",
    match(event) {
      const found = find(event);
      return found ? { id: found.id, role: "start", exclusive: true } : null;
    },
    start: (_context, { event }) => find(event)?.message ?? null,
    update: ({ state }) => state,
    buildViewNode: viewNode(kind, "input")
  };
}
function rowId({ turn, step }, callId) {
  return `${turn}/${step}/${callId}`;
}
function callRows(kind, tool) {
  return {
    kind,
    target: "chat",
    match(event) {
      const call3 = read(Call, event)?.data;
      if (call3) return call3.name === tool ? { id: rowId(call3, call3.callId), role: "start" } : null;
      const result = read(Result, event)?.data;
      return result ? { id: rowId(result, result.message.source.callId), role: "update" } : null;
    },
    start: (_context, { event }) => ({ args: read(Call, event)?.data.arguments ?? "", result: void 0 }),
    update({ state }, { event }) {
      const message = read(Result, event)?.data.message;
      return state && message ? { ...state, result: { text: message.content, isError: message.isError } } : state;
    },
    buildViewNode: viewNode(kind, "turn")
  };
}

// ui/host/slots.tsx
var import_react17 = require("react");
var import_jsx_runtime40 = require("react/jsx-runtime");
var Boundary = class extends import_react17.Component {
  state = { failed: false };
  static getDerivedStateFromError() {
    return { failed: true };
  }
  componentDidCatch(error) {
    this.props.onError(error);
  }
  render() {
    return this.state.failed ? null : this.props.children;
  }
};
function fill(slots, members2, place, Surface, along) {
  function onError(error) {
    members2.fail(place.name, error);
    leave?.();
  }
  const Guarded = (props) => /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Boundary, { onError, children: /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Surface, { ...props }) });
  function enter() {
    members2.mark(place.name, true);
    const unregister = members2.attempt(place.name, () => slots.register(place, Guarded));
    const stop = unregister && along?.();
    return () => {
      stop?.();
      unregister?.();
    };
  }
  members2.mark(place.name, false);
  const leave = members2.attempt(place.name, () => slots.inject(place.name, enter));
  return () => leave?.();
}

// ui/host/surfaces.tsx
var import_jsx_runtime41 = require("react/jsx-runtime");
var STRIP_ORDER = 5;
var ROWS = "uiConversation.events.register";
var COMPOSER = "conversation.composer";
var InSession = object({ sessionId: string() });
function forSession(Surface) {
  return (props) => {
    const { sessionId } = parse(InSession, props);
    return /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Surface, { sessionId }, sessionId);
  };
}
function mount(ctx, members2, surfaces) {
  const { css, SettingsCard: SettingsCard2, BoardButton: BoardButton2, SessionActions: SessionActions2, strips, tools, messages, approvals } = surfaces;
  const put = (place, Surface, along) => fill(ctx.slots, members2, place, Surface, along);
  function putRows(rows, Card) {
    const Row = ({ node }) => /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Card, { ...node.data });
    members2.use(
      "uiConversation",
      ROWS,
      (service) => put(
        { name: "conversation.chat.node", key: rows.kind },
        Row,
        () => members2.attempt(ROWS, () => service.events.register(rows)) ?? (() => {
        })
      )
    );
  }
  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = css;
    return () => style.remove();
  });
  put({ name: "plugins.bundle.config", key: PLUGIN_NAME }, SettingsCard2);
  put({ name: "sidebar.footer.action", id: NAMESPACE }, BoardButton2);
  put({ name: "conversation.session.header.utilities", id: NAMESPACE }, forSession(SessionActions2));
  for (const [name, Strip2] of Object.entries(strips)) {
    put({ name: "conversation.input.dock", id: `${NAMESPACE}/${name}`, order: STRIP_ORDER }, forSession(Strip2));
  }
  putRows(messageRows(`${NAMESPACE}/message`, messages.shows), messages.Card);
  for (const [tool, Card] of Object.entries(tools)) putRows(callRows(`${NAMESPACE}/${tool}`, tool), Card);
  put(
    {
      name: COMPOSER,
      select({ pendingInteraction }) {
        const approval = approvalOf(pendingInteraction);
        return approval && approvals.shows(approval) ? approval : null;
      }
    },
    ({ matched }) => /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(approvals.Card, { approval: matched }, matched.callId)
  );
  function chooseAgain() {
    if (members2.gaps.get().includes(COMPOSER)) return;
    const remove = put({ name: COMPOSER, select: () => null }, () => null);
    remove();
  }
  ctx.effect(() => approvals.onChange(chooseAgain));
}

// ui/host/index.ts
var Locale = object({ active: string() });
function connect(ctx, start) {
  ctx.inject(["slots"], (scope) => {
    contained("Starting", () => {
      for (const dispose of start(createPage(scope))) scope.effect(() => dispose);
    });
  });
}
function createPage(ctx) {
  const members2 = new Members(ctx);
  return {
    language: members2.follow("locale", "locale", "en", (source) => ({
      source,
      read: (snapshot) => parse(Locale, snapshot).active.startsWith("zh") ? "zh" : "en"
    })),
    sessions: sessionsOf(members2),
    settings: settingsOf(members2),
    approvals: approvalsOf(members2),
    gaps: members2.gaps,
    call: call2,
    onReconnect: (listener) => ctx.on("connection/reset", listener),
    mount: (surfaces) => mount(ctx, members2, surfaces)
  };
}
async function call2(action, payload, signal) {
  const response = await fetch(new URL(CALL_PATH, document.baseURI), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ action, payload }),
    signal
  });
  if (!response.ok) throw new Error(`DSH refused the call ${action} (HTTP ${response.status})`);
  return response.json();
}

// ui/kit/kit.css
var kit_default = "/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */\n.cs {\n  --cs-line: 1px solid var(--dsw-alias-border-l2);\n  --cs-fill: var(--dsw-alias-interactive-bg-hover);\n  color: var(--dsw-alias-label-primary);\n  font-size: 13px;\n  line-height: 20px;\n  overflow-wrap: anywhere;\n}\n.cs,\n:where(.cs) [class*='cs-'] {\n  box-sizing: border-box;\n}\n:where(.cs) :where(p, ul, h2, h3, h4, h5) {\n  margin: 0;\n  padding: 0;\n  font: inherit;\n  list-style: none;\n}\n:where(.cs) strong {\n  font-weight: 600;\n}\n:where(.cs) svg {\n  flex: none;\n}\n.cs-link,\n.cs-more,\n.cs-icon-button,\n.cs-task-title,\n.cs-board-button,\n.cs-switch {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n:where(.cs) :where(button, select, [tabindex='0']):focus-visible,\n.cs-board-button:focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: 1px;\n}\n\n/* DSH squares off every rounded corner a little, which would turn a circle into a box. */\n.cs-dot,\n.cs-badge,\n.cs-icon-button,\n.cs-switch,\n.cs-switch::after {\n  corner-shape: round;\n}\n\n.cs-row {\n  display: flex;\n  align-items: center;\n  gap: 4px 8px;\n  min-width: 0;\n}\n.cs-wrap {\n  flex-wrap: wrap;\n}\n.cs-stack {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  min-width: 0;\n}\n.cs-grow {\n  flex: 1;\n  min-width: 0;\n}\n/* The element takes the spare room, and sends its neighbours to the next line where there is too little. */\n.cs-lead {\n  flex: 1 1 200px;\n  min-width: 0;\n}\n.cs-fixed {\n  flex: none;\n}\n.cs-actions {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 6px;\n  margin-inline-start: auto;\n}\n.cs-row > button:not([class*='cs-']),\n.cs-actions > button {\n  flex: none;\n}\n\n.cs-soft {\n  color: var(--dsw-alias-label-secondary);\n}\n.cs-faint,\n.cs-label,\n.cs-id,\n.cs-meter {\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  font-weight: 400;\n  line-height: 18px;\n}\n.cs-id {\n  flex: none;\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 11px;\n}\n.cs-error {\n  color: var(--dsw-alias-state-error-primary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.cs-name,\n.cs-one-line {\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.cs-name {\n  font-weight: 500;\n}\n.cs-link {\n  border-radius: 4px;\n  text-decoration: underline;\n  text-decoration-color: var(--dsw-alias-border-l4);\n  text-underline-offset: 3px;\n}\n.cs-link:hover {\n  color: var(--dsw-alias-state-business-primary);\n  text-decoration-color: currentColor;\n}\n\n/* The clip keeps stacked combining marks off the neighbours. */\n.cs-text {\n  overflow: hidden;\n  white-space: pre-wrap;\n  unicode-bidi: plaintext;\n}\n.cs-clamped {\n  display: -webkit-box;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 10;\n}\n.cs-scroll {\n  max-height: min(240px, 30vh);\n  overflow-y: auto;\n}\n.cs-code,\n.cs-mono {\n  border-radius: 5px;\n  background: var(--cs-fill);\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 12px;\n  line-height: 18px;\n}\n.cs-code {\n  white-space: pre-wrap;\n  padding: 1px 5px;\n  unicode-bidi: isolate;\n  box-decoration-break: clone;\n}\n.cs-mono {\n  padding: 6px 10px;\n  border-radius: 8px;\n  unicode-bidi: isolate;\n}\n.cs-chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px;\n}\n.cs-labelled,\n.cs-list,\n.cs-fold {\n  display: flex;\n  flex-direction: column;\n  gap: 4px;\n  min-width: 0;\n}\n\n.cs-more {\n  display: inline-flex;\n  flex: none;\n  align-items: center;\n  gap: 4px;\n  width: fit-content;\n  border-radius: 4px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  font-weight: 400;\n}\n.cs-more:hover {\n  color: var(--dsw-alias-state-business-primary);\n}\n.cs-chevron {\n  color: var(--dsw-alias-label-tertiary);\n}\n[aria-expanded='true'] > .cs-chevron {\n  rotate: 90deg;\n}\n.cs-icon-button {\n  display: inline-grid;\n  flex: none;\n  place-items: center;\n  width: 24px;\n  height: 24px;\n  border-radius: 50%;\n  color: var(--dsw-alias-label-tertiary);\n}\n.cs-icon-button:hover {\n  background: var(--cs-fill);\n  color: var(--dsw-alias-label-primary);\n}\n.cs-icon-button:disabled {\n  opacity: 0.4;\n  cursor: default;\n}\n.cs .cs-input input {\n  width: 100%;\n  font-family: inherit;\n  font-size: 13px;\n}\n.cs .cs-input input::placeholder {\n  color: var(--dsw-alias-label-caption);\n}\n\n.cs [data-tone='done'] {\n  --cs-tone: var(--dsw-alias-state-success-primary);\n}\n.cs [data-tone='warning'] {\n  --cs-tone: var(--dsw-alias-state-warn-primary);\n}\n.cs [data-tone='error'] {\n  --cs-tone: var(--dsw-alias-state-error-primary);\n}\n.cs [data-tone='ongoing'] {\n  --cs-tone: var(--dsw-alias-state-business-primary);\n}\n.cs [data-tone='quiet'] {\n  --cs-tone: var(--dsw-alias-label-tertiary);\n}\n/* DSH's state colours alone are too pale for small text. */\n.cs [data-tone] {\n  color: color-mix(in srgb, var(--cs-tone) 65%, var(--dsw-alias-label-primary));\n}\n.cs-tag {\n  flex: none;\n  padding: 1px 8px;\n  border-radius: 10px;\n  background: color-mix(in srgb, var(--cs-tone) 14%, transparent);\n  font-size: 11px;\n  font-weight: 500;\n  line-height: 18px;\n  white-space: nowrap;\n}\n.cs-dot {\n  flex: none;\n  width: 6px;\n  height: 6px;\n  margin: 2px;\n  border-radius: 50%;\n  background: var(--dsw-alias-label-caption);\n}\n.cs-dot[data-tone='ongoing'] {\n  background: var(--cs-tone);\n  box-shadow: 0 0 0 2px color-mix(in srgb, var(--cs-tone) 20%, transparent);\n}\n\n.cs-meter {\n  display: inline-flex;\n  align-items: center;\n  gap: 6px;\n  white-space: nowrap;\n}\n.cs-meter-bar {\n  display: flex;\n  width: 40px;\n  height: 4px;\n  overflow: hidden;\n  border-radius: 2px;\n  background: var(--dsw-alias-border-l3);\n}\n.cs-meter-bar > span {\n  background: var(--dsw-alias-state-business-primary);\n}\n\n.cs-finding {\n  display: flex;\n  gap: 8px;\n  padding: 6px 10px;\n  border-radius: 8px;\n  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 12%, transparent);\n}\n.cs-finding > svg {\n  margin-top: 3px;\n  color: var(--dsw-alias-state-warn-primary);\n}\n\n.cs-notice {\n  display: flex;\n  align-items: flex-start;\n  gap: 10px;\n  padding: 10px 12px;\n  border-radius: 12px;\n  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 10%, transparent);\n}\n.cs-notice > svg {\n  margin-top: 2px;\n  color: var(--dsw-alias-state-error-primary);\n}\n.cs-notice p {\n  color: var(--dsw-alias-label-secondary);\n}\n\n/* A strip is as wide as DSH's own bars above the input. */\n.cs-strip {\n  --cs-inset: calc(4 * var(--dsh-composer-dock-inset, 0px));\n  display: flex;\n  flex: none;\n  flex-direction: column;\n  gap: 6px;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px) - var(--cs-inset));\n  max-width: calc(var(--dsh-composer-card-max-width, 780px) - var(--cs-inset));\n  margin: 0 auto;\n  padding: 8px 12px 10px;\n  border: 1px solid var(--dsw-alias-border-l1);\n  border-radius: 12px;\n  background: var(--dsw-specific-tip);\n}\n.cs-strip strong:not(:last-child) {\n  flex: none;\n}\n.cs-cut-off {\n  max-height: 96px;\n  overflow-y: auto;\n}\n.cs-preview[aria-busy='true'] {\n  opacity: 0.6;\n}\n\n/* Where a strip's buttons do not fit beside its title, they follow its text. */\n@media (max-width: 560px) {\n  .cs-strip-head:has(> .cs-actions > button) {\n    display: contents;\n  }\n  .cs-strip-head > .cs-lead {\n    flex-basis: auto;\n  }\n  .cs-strip-head > .cs-actions {\n    order: 1;\n  }\n}\n";

// ui/resume/continue-strip.tsx
var import_jsx_runtime42 = require("react/jsx-runtime");
function Interrupted({ interruption, cut }) {
  const copy = useCopy();
  const action = useAction();
  return /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(
    Strip,
    {
      icon: /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Dot, { tone: "warning" }),
      title: copy.resume.title,
      actions: /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(ContinueButtons, { of: interruption, action }),
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(CutOff, { cut, waiting: interruption.waiting }),
        /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(ErrorNote, { error: action.error })
      ]
    }
  );
}
function ContinueStrip({ sessionId }) {
  const interruption = useSection("interruptions")?.find((each) => each.sessionId === sessionId);
  return interruption?.cut ? /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Interrupted, { interruption, cut: interruption.cut }) : null;
}

// ui/settings/field.tsx
var import_react19 = require("react");

// ui/settings/use-setting.ts
var import_react18 = require("react");

// ui/settings/fields.ts
var FIELDS = {
  autoClaim: ["peers", "toggle"],
  claimMinutes: ["peers", "number"],
  allowedPairs: ["peers", "pairs"],
  maxWorkers: ["leader", "number"],
  workerPreset: ["leader", "preset"],
  reportMaxChars: ["leader", "number"],
  checkSeconds: ["leader", "number"],
  keepDays: ["leader", "number"],
  workspaceRoots: ["leader", "folders"],
  allowTools: ["leader", "names"],
  writeTools: ["leader", "names"],
  fullAccessPresets: ["leader", "names"],
  autoTrigger: ["handoff", "toggle"],
  triggerRatio: ["handoff", "number"],
  triggerTokens: ["handoff", "number"],
  minTurns: ["handoff", "number"],
  cooldownMs: ["handoff", "number"],
  handoffMaxChars: ["handoff", "number"],
  handoffCarryChars: ["handoff", "number"],
  handoffsPerHour: ["handoff", "number"],
  handoffsPerDay: ["handoff", "number"]
};
function itemText(item) {
  if (typeof item !== "object" || item === null) return String(item ?? "");
  if (Array.isArray(item)) return item.map(itemText).join(" ");
  const { sessions, maxMessages } = item;
  return sessions ? itemText([sessions, maxMessages]).trim() : JSON.stringify(item);
}
function toText(kind, value) {
  return Array.isArray(value) ? value.map(itemText).join(kind === "names" ? ", " : "\n") : itemText(value);
}
function toPair(line) {
  const words2 = line.split(/[\s,，]+/);
  return words2.length === 3 ? { sessions: words2.slice(0, 2), maxMessages: words2[2] } : words2;
}
function fromText(kind, text6) {
  if (kind !== "folders" && kind !== "pairs") return text6;
  const lines = text6.split("\n").flatMap((line) => line.trim() || []);
  return kind === "pairs" ? lines.map(toPair) : lines;
}

// ui/settings/use-setting.ts
function useSetting(key, kind) {
  const { page } = useApp();
  const copy = useCopy();
  const { values, changed, writable } = useStore(page.settings);
  const { known, wrong } = useSection("settings") ?? {};
  const [draft, setDraft] = (0, import_react18.useState)();
  const [trouble, setTrouble] = (0, import_react18.useState)();
  const queue = (0, import_react18.useRef)(Promise.resolve());
  function enqueue(change) {
    queue.current = queue.current.then(async () => {
      const outcome = await change().catch((error) => ({ error }));
      setTrouble(outcome);
      if (!outcome) setDraft((latest) => latest === draft ? void 0 : latest);
    });
  }
  const store = async (value) => await page.settings.set(key, value) ? void 0 : "unsaved";
  function problemOf() {
    if (typeof trouble === "object") return explain(trouble.error, copy);
    if (trouble === "unsaved") return copy.settings.unsaved;
    if (!trouble && !wrong?.includes(key)) return void 0;
    const range = known?.[key];
    const { expects } = copy.settings;
    return range ? expects.range(...range) : expects.byKey[key] ?? expects.byKind[kind];
  }
  return {
    text: draft ?? toText(kind, values[key]),
    changed: changed.includes(key) || trouble === "wrong",
    disabled: !writable,
    problem: problemOf(),
    edit: setDraft,
    save(value = draft === void 0 ? void 0 : fromText(kind, draft)) {
      if (value === void 0) return;
      enqueue(async () => {
        const checked = await call(page, "check-setting", { key, value });
        return checked.valid ? store(kind === "folders" ? value : checked.value) : "wrong";
      });
    },
    reset: () => enqueue(() => store(void 0))
  };
}

// ui/settings/field.tsx
var import_jsx_runtime43 = require("react/jsx-runtime");
function Switch({ name, setting, shared }) {
  const on = useSection("settings")?.on.includes(name) ?? setting.text === "true";
  return /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(
    "button",
    {
      type: "button",
      role: "switch",
      className: "cs-switch",
      "aria-checked": on,
      onClick: () => setting.save(!on),
      ...shared
    }
  );
}
function PresetChoice({ setting, shared }) {
  const copy = useCopy();
  const { value: presets = [] } = useQuery("worker-presets", {});
  return /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("select", { className: "cs-select", value: setting.text, onChange: (event) => setting.save(event.target.value), ...shared, children: [.../* @__PURE__ */ new Set(["", ...presets, setting.text])].map((id) => /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("option", { value: id, children: id || copy.settings.defaultPreset }, id)) });
}
function Typed({ kind, setting, shared }) {
  const props = {
    ...shared,
    value: setting.text,
    spellCheck: false,
    onChange: (event) => setting.edit(event.target.value),
    onBlur: () => setting.save()
  };
  const onKeyDown = (event) => event.key === "Enter" && !event.nativeEvent.isComposing && setting.save();
  if (kind === "folders" || kind === "pairs") return /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("textarea", { className: "cs-textarea", rows: 2, ...props });
  return /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Input, { className: "cs-input", onKeyDown, ...props });
}
var CONTROLS = { toggle: Switch, preset: PresetChoice, number: Typed, names: Typed, folders: Typed, pairs: Typed };
function Field({ name, kind, locked = false }) {
  const { settings: copy } = useCopy();
  const setting = useSetting(name, kind);
  const id = (0, import_react19.useId)();
  const [label, hint] = copy.fields[name];
  const Control = CONTROLS[kind];
  const shared = {
    id,
    disabled: setting.disabled || locked,
    "aria-describedby": `${id}-hint ${id}-problem`,
    "aria-invalid": setting.problem !== void 0
  };
  return /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("div", { className: "cs-field", "data-kind": kind, children: [
    /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("div", { className: "cs-field-words", children: [
      /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("div", { className: "cs-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("label", { htmlFor: id, title: name, children: label }),
        setting.changed && /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(
          "button",
          {
            type: "button",
            className: "cs-more",
            "aria-label": `${copy.reset}: ${label}`,
            disabled: setting.disabled,
            onClick: setting.reset,
            children: copy.reset
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("p", { id: `${id}-hint`, className: "cs-faint", children: hint })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Control, { name, kind, setting, shared }),
    setting.problem && /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("p", { id: `${id}-problem`, className: "cs-error", role: "alert", children: setting.problem })
  ] });
}

// ui/settings/settings-card.tsx
var import_jsx_runtime44 = require("react/jsx-runtime");
function FeatureSettings({ feature: feature2 }) {
  const { settings: copy, problems } = useCopy();
  const { wrong, unmet } = useSection("settings") ?? {};
  const lacks = unmet?.[feature2] ?? [];
  const keys = Object.keys(FIELDS).filter((key) => FIELDS[key][0] === feature2);
  return /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("section", { className: "cs-feature", "aria-label": copy.fields[feature2][0], children: [
    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Field, { name: feature2, kind: "toggle", locked: lacks.length > 0 }),
    lacks.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("p", { className: "cs-error", role: "status", children: problems.standsDown(copy.fields[feature2][0], lacks) }),
    keys.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Fold, { label: copy.count(keys.length), startsOpen: keys.some((key) => wrong?.includes(key)), children: keys.map((key) => /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Field, { name: key, kind: FIELDS[key][1] }, key)) })
  ] });
}
function SettingsCard() {
  const { settings: copy } = useCopy();
  const { writable } = useStore(useApp().page.settings);
  return /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "cs cs-settings", children: [
    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Problems, {}),
    !writable && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("p", { className: "cs-soft", children: copy.readOnly }),
    FEATURE_NAMES.map((feature2) => /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(FeatureSettings, { feature: feature2 }, feature2))
  ] });
}

// ui/settings/settings.css
var settings_default = ".cs-settings > :not(.cs-feature) {\n  margin-bottom: 12px;\n}\n\n.cs-feature {\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n  padding: 12px 0;\n  border-top: var(--cs-line);\n}\n.cs-feature > .cs-field label {\n  font-size: 14px;\n  font-weight: 500;\n}\n.cs-feature .cs-fold {\n  gap: 14px;\n}\n.cs-feature .cs-fold .cs-field {\n  padding-inline-start: 16px;\n}\n.cs-field {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 16px;\n}\n.cs-field-words {\n  flex: 1 1 130px;\n  min-width: 0;\n}\n.cs-field .cs-more {\n  color: var(--dsw-alias-state-business-primary);\n}\n.cs-field > .cs-error,\n.cs-field[data-kind='names'] .cs-input,\n.cs-textarea {\n  width: 100%;\n}\n.cs-field[data-kind='number'] .cs-input,\n.cs-select {\n  width: 132px;\n}\n.cs-select,\n.cs-textarea {\n  border: var(--cs-line);\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-layer-1);\n  color: inherit;\n  font: inherit;\n}\n.cs-select {\n  height: 32px;\n  padding: 0 4px;\n}\n.cs-textarea {\n  padding: 6px 8px;\n  resize: vertical;\n}\n.cs-textarea:focus {\n  outline: none;\n  border-color: var(--dsw-alias-brand-primary);\n}\n.cs-field .cs-input:has([aria-invalid='true']),\n.cs-field [aria-invalid='true'] {\n  border-color: var(--dsw-alias-state-error-primary);\n}\n\n.cs-switch {\n  flex: none;\n  width: 36px;\n  height: 20px;\n  padding: 2px;\n  border-radius: 10px;\n  background: var(--dsw-alias-border-l4);\n}\n.cs-switch::after {\n  display: block;\n  width: 16px;\n  height: 16px;\n  border-radius: 50%;\n  background: var(--dsw-static-neutral-bluish-00);\n  content: '';\n  transition: translate 0.12s;\n}\n.cs-switch[aria-checked='true'] {\n  background: var(--dsw-alias-state-business-primary);\n}\n.cs-switch[aria-checked='true']::after {\n  translate: 16px;\n}\n.cs-switch:disabled {\n  opacity: 0.4;\n  cursor: default;\n}\n";

// ui/state/tabs.ts
var OPEN = `${NAMESPACE}/open`;
var JOINED = "joined";
var Tabs = class {
  #channel = new BroadcastChannel(NAMESPACE);
  /** `onJoin` is called when another tab opens. */
  join(onNews, onJoin) {
    const left = Promise.withResolvers();
    this.#channel.onmessage = ({ data }) => data === JOINED ? onJoin() : onNews(data);
    void navigator.locks?.request(OPEN, { mode: "shared" }, async () => {
      this.#channel.postMessage(JOINED);
      await left.promise;
    });
    return () => {
      left.resolve();
      this.#channel.close();
    };
  }
  tell(news) {
    this.#channel.postMessage(news);
  }
  async count() {
    const { held = [], pending = [] } = await navigator.locks?.query() ?? {};
    return [...held, ...pending].filter(({ name }) => name === OPEN).length || 1;
  }
  /** Runs `work` as soon as no other tab is running it. */
  alone(work, signal) {
    return navigator.locks ? navigator.locks.request(NAMESPACE, { signal }, work) : work();
  }
};

// ui/state/feed.ts
var FIRST_RETRY_MS = 1e3;
var LAST_RETRY_MS = 2e4;
var MOST_TABS_FOR_HOLDING = 3;
var ACTIVE_FOR_MS = 5e3;
var ACTIVE_PAUSE_MS = 500;
var IDLE_PAUSE_MS = 21e3;
var ACTIVITY_EVENTS = ["click", "keydown"];
var Feed = class {
  constructor(page) {
    this.page = page;
  }
  page;
  #cell = new Cell({ link: "loading", digests: {}, sections: {} });
  #tabs = new Tabs();
  #run = new AbortController();
  #activeAt = -Infinity;
  get = this.#cell.get;
  subscribe = this.#cell.subscribe;
  start() {
    const stopped = new AbortController();
    const noteActivity = () => void (this.#activeAt = performance.now());
    for (const type of ACTIVITY_EVENTS)
      document.addEventListener(type, noteActivity, { capture: true, signal: stopped.signal });
    document.addEventListener("visibilitychange", this.restart, { signal: stopped.signal });
    const subscriptions = [
      this.#tabs.join((state) => this.#take(state), this.restart),
      this.page.sessions.subscribe(noteActivity),
      this.page.language.subscribe(this.restart),
      this.page.onReconnect(() => this.get().link === "offline" && this.restart())
    ];
    this.restart();
    return () => {
      stopped.abort();
      this.#run.abort();
      for (const dispose of subscriptions) dispose();
    };
  }
  restart = () => {
    this.#run.abort();
    const { signal } = this.#run = new AbortController();
    if (document.hidden) return;
    this.#follow(signal).catch((error) => signal.aborted || console.error(`[${NAMESPACE}]`, error));
  };
  async #follow(signal) {
    const before = this.get();
    const first = await this.#ask(false, signal);
    if (this.get() === before) this.#take(first);
    if (await this.#tabs.count() > MOST_TABS_FOR_HOLDING) return this.#poll(false, signal);
    await this.#tabs.alone(() => this.#poll(true, signal), signal);
  }
  async #poll(hold, signal) {
    for (let retryMs = FIRST_RETRY_MS; ; ) {
      const { link } = this.get();
      if (link === "offline") await pause(retryMs, signal);
      else if (!hold) await this.#waitForNextPoll(signal);
      retryMs = link === "offline" ? Math.min(retryMs * 2, LAST_RETRY_MS) : FIRST_RETRY_MS;
      this.#take(await this.#ask(hold && link === "online", signal));
      if (hold) this.#tabs.tell(this.get());
    }
  }
  async #waitForNextPoll(signal) {
    const end = performance.now() + IDLE_PAUSE_MS;
    do
      await pause(ACTIVE_PAUSE_MS, signal);
    while (!signal.aborted && performance.now() < end && performance.now() > this.#activeAt + ACTIVE_FOR_MS);
  }
  /** The promise rejects only when `signal` aborts. */
  async #ask(hold, signal) {
    const { digests: known, sections: had } = this.get();
    const update = await call(this.page, "watch", { known, hold, language: this.page.language.get() }, signal).catch(
      () => void 0
    );
    signal.throwIfAborted();
    if (!update) return { ...this.get(), link: "offline" };
    return { link: "online", digests: update.digests, sections: { ...had, ...update.sections } };
  }
  /** A section that has not changed keeps its identity, so that nothing is drawn again for it. */
  #take({ link, digests, sections }) {
    const old = this.get();
    const entries = Object.keys(digests).map((name) => [
      name,
      (digests[name] === old.digests[name] ? old.sections : sections)[name]
    ]);
    this.#cell.set({ link, digests, sections: Object.fromEntries(entries) });
  }
};
function pause(ms, signal) {
  return new Promise((resolve) => {
    const stop = () => resolve(clearTimeout(timer));
    const timer = setTimeout(() => resolve(signal.removeEventListener("abort", stop)), ms);
    signal.addEventListener("abort", stop, { once: true });
  });
}

// ui/index.tsx
var import_jsx_runtime45 = require("react/jsx-runtime");
function apply(ctx) {
  connect(ctx, (page) => {
    const app = { page, feed: new Feed(page) };
    const inApp = (Surface) => (props) => /* @__PURE__ */ (0, import_jsx_runtime45.jsx)(AppContext.Provider, { value: app, children: /* @__PURE__ */ (0, import_jsx_runtime45.jsx)(Surface, { ...props }) });
    page.mount({
      css: [kit_default, settings_default, cards_default, approvals_default, board_default].join("\n"),
      SettingsCard: inApp(SettingsCard),
      BoardButton: inApp(BoardButton),
      SessionActions: inApp(SessionActions),
      strips: { continue: inApp(ContinueStrip), handoff: inApp(HandoffStrip) },
      tools: { dispatch_task: inApp(DispatchCard) },
      messages: { shows: hasCard, Card: inApp(MessageCard) },
      approvals: {
        shows: (approval) => isOurs(approval) || multilineCallOf(approval, app.feed.get()) !== void 0,
        onChange: (listener) => watchMultilineCalls(app.feed, listener),
        Card: inApp(ApprovalCard)
      }
    });
    return [followHandoffs(app), app.feed.start()];
  });
}
return module.exports;
} });
