// The parts of WordPress's own scripts that the editor uses. They are on the page already, so none is bundled.
import type { ComponentType, ReactNode } from 'react';

type Component<Props> = ComponentType<Props & { children?: ReactNode; className?: string }>;

/** What every field takes. */
interface Field<Value> {
  label: string;
  help?: ReactNode;
  onChange(value: Value): void;
  __nextHasNoMarginBottom?: boolean;
  __next40pxDefaultSize?: boolean;
}

interface Option {
  label: string;
  value: string;
}

export interface Attachment {
  source_url: string;
}

interface WordPress {
  apiFetch<Answer>(options: { path: string; method: string; data: object; signal: AbortSignal }): Promise<Answer>;
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: {
    InspectorControls: Component<object>;
    MediaUpload: Component<{
      title: string;
      allowedTypes: string[];
      value?: number;
      onSelect(media: { id: number }): void;
      render(frame: { open(): void }): ReactNode;
    }>;
    MediaUploadCheck: Component<{ fallback: ReactNode }>;
    PanelColorSettings: Component<{
      title: string;
      colorSettings: { label: string; value?: string; onChange(colour?: string): void }[];
    }>;
    useBlockProps(props: object): object;
  };
  components: {
    Button: Component<{ variant: string; isDestructive?: boolean; onClick(): void }>;
    Notice: Component<{ status: 'success' | 'warning' | 'info'; isDismissible: false }>;
    PanelBody: Component<{ title: string; initialOpen?: boolean }>;
    Placeholder: Component<{ icon: string; label: string; instructions: string }>;
    RadioControl: Component<Field<string> & { selected: string; options: Option[] }>;
    SelectControl: Component<Field<string> & { value: string; options: Option[] }>;
    TextControl: Component<Field<string> & { value: string; placeholder?: string; maxLength?: number }>;
    ToggleControl: Component<Field<boolean> & { checked: boolean }>;
  };
  data: {
    useSelect<Value>(
      read: (
        select: (store: 'core') => {
          getEntityRecord(kind: string, name: string, id: number, query: object): Attachment | undefined;
        },
      ) => Value,
      inputs: unknown[],
    ): Value;
  };
  htmlEntities: { decodeEntities(html: string): string };
  i18n: { __(text: string, domain: 'og-games'): string; sprintf(format: string, ...values: string[]): string };
}

const { wp, React } = window as unknown as { wp: WordPress; React: typeof import('react') };

export const { useEffect, useRef, useState } = React;
export const { apiFetch } = wp;
export const { registerBlockType } = wp.blocks;
export const { InspectorControls, MediaUpload, MediaUploadCheck, PanelColorSettings, useBlockProps } = wp.blockEditor;
export const { Button, Notice, PanelBody, Placeholder, RadioControl, SelectControl, TextControl, ToggleControl } =
  wp.components;
export const { useSelect } = wp.data;
export const { decodeEntities } = wp.htmlEntities;
export const { __, sprintf } = wp.i18n;

/** Gives a field the look that later versions of WordPress ask for. */
export const FIELD = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };
