// Data fields and models: cleaning, initial values and validation, from the type declarations of common/data.
import { viaJson } from "../common/objects.js";

class DataField {
  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options);
  }

  clean(value) {
    if (value === null && this.nullable) return null;
    if (value === undefined || value === null)
      return typeof this.initial === "function" ? this.initial() : (this.initial ?? this.empty());
    return this.cast(value);
  }

  empty = () => (this.nullable && (this.required || this.initial === null) ? null : undefined);
  cast = (value) => value;

  /** Throws with the field's path if the value is not allowed. */
  check(value, path) {
    const fault =
      value === null || value === undefined
        ? this.required && value === undefined && "may not be undefined"
        : this.faultOf?.(value);
    if (fault) throw new Error(`${path}: ${fault}`);
    if (value !== null && value !== undefined && this.validate?.(value) === false)
      throw new Error(`${path}: ${this.validationError}`);
  }
}

class NumberField extends DataField {
  static defaults = { nullable: true };
  // Foundry rounds and clamps while cleaning, so only what is no number at all fails.
  cast = (value) => {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, number));
  };
  faultOf = (value) => !Number.isFinite(value) && "must be a finite number";
}

class StringField extends DataField {
  static defaults = { blank: true };
  empty = () => (this.initial === null ? null : this.required && this.blank ? "" : undefined);
  cast = (value) => String(value).trim();
  faultOf = (value) => {
    const choices = this.choices && (Array.isArray(this.choices) ? this.choices : Object.keys(this.choices));
    return value === ""
      ? !this.blank && "may not be a blank string"
      : choices && !choices.includes(value) && `${value} is not a valid choice`;
  };
}

class DocumentUUIDField extends StringField {
  static defaults = { required: true, blank: false, nullable: true, initial: null };
  cast = (value) => String(value).trim() || null;
}

class BooleanField extends DataField {
  static defaults = { required: true, initial: false };
  cast = (value) => (typeof value === "string" ? value === "true" : Boolean(value));
}

class ArrayField extends DataField {
  constructor(element, options) {
    super({ required: true, initial: () => [], ...options });
    this.element = element;
  }
  cast = (values) => [...values].map((value) => this.element.clean(value));
  faultOf = (values) => values.forEach((value, index) => this.element.check(value, index));
}

class SchemaField extends DataField {
  constructor(fields, options) {
    super({ required: true, ...options });
    this.fields = fields;
  }
  empty = () => this.cast({});
  cast = (data) =>
    Object.fromEntries(Object.entries(this.fields).map(([name, field]) => [name, field.clean(data[name])]));
  check(data, path) {
    for (const [name, field] of Object.entries(this.fields)) field.check(data[name], `${path}.${name}`);
  }
}

class TypedObjectField extends DataField {
  constructor(element, options) {
    super({ required: true, initial: () => ({}), ...options });
    this.element = element;
  }
  cast = (data) => Object.fromEntries(Object.entries(data).map(([key, value]) => [key, this.element.clean(value)]));
  faultOf = (data) => Object.entries(data).forEach(([key, value]) => this.element.check(value, key));
}

export const fields = {
  TypedObjectField,
  DataField,
  NumberField,
  StringField,
  DocumentUUIDField,
  BooleanField,
  ArrayField,
  SchemaField,
};

export class TypeDataModel {
  static LOCALIZATION_PREFIXES = [];

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  /** The data as it would be stored. Throws if it is not valid. */
  static cleanData(data) {
    const cleaned = this.schema.clean(data);
    this.schema.check(cleaned, "system");
    return viaJson(cleaned);
  }

  constructor(source, { parent }) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.assign(this, this.constructor.schema.clean(viaJson(source)));
  }
}

export class RegionBehaviorType extends TypeDataModel {
  static events = {};
}
