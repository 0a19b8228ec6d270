import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ChatMessage } from '@skillhub/contract';

@Entity('netaclaw_conversation')
export class ConversationEntity {
  @PrimaryColumn('varchar') id!: string;
  @Column('int') userId!: number;
  @Column('int') agentId!: number;
  @Column('text') title!: string;
  @Column('bigint') createTime!: number;
  @Column('bigint') updateTime!: number;
}

@Entity('netaclaw_message')
export class MessageEntity {
  @PrimaryColumn('varchar') conversationId!: string;
  @PrimaryColumn('int') position!: number;
  @Column('simple-json') message!: ChatMessage;
  @Column('bigint') createTime!: number;
}
